"""What can be wrong: the library's one exception, and a maze's problems."""

from dataclasses import dataclass

_LONGEST_QUOTE = 60


class MazeError(ValueError):
    """A bad argument or file, explained in one sentence.

    Attributes:
        argument: The name of the argument at fault, if one is.
        hint: Advice for somebody who typed the value, if there is any.
    """

    def __init__(self, message: str, argument: str | None = None,
                 hint: str = "") -> None:
        """Keep the sentence, and what it is about.

        Args:
            message: The sentence.
            argument: The name of the argument at fault.
            hint: Advice for somebody who typed the value.
        """
        super().__init__(message)
        self.argument = argument
        self.hint = hint


@dataclass(frozen=True)
class Problem:
    """One broken rule: its code, and a sentence that names a cell."""

    code: str
    message: str


def quoted(value: object) -> str:
    """Return a short form of a user's value that is safe to print.

    Args:
        value: Anything that a user or a caller gave.
    """
    try:
        text = repr(value[:_LONGEST_QUOTE] if isinstance(value, str)
                    else value)
    except ValueError:  # Python refuses to print very long integers.
        return "a huge number"
    if len(text) > _LONGEST_QUOTE:
        return text[:_LONGEST_QUOTE] + "..."
    return text

"""The library's only exception."""

_LONGEST_QUOTE = 60


class MazeError(ValueError):
    """A bad argument or file, explained in one sentence.

    Attributes:
        argument: The name of the wrong argument, or None.
        hint: Advice for the user who typed the value. It may be empty.
    """

    def __init__(self, message: str, argument: str | None = None,
                 hint: str = "") -> None:
        """Store the message, the argument's name and the hint.

        Args:
            message: One sentence that explains the error.
            argument: The name of the wrong argument, or None.
            hint: Advice for the user who typed the value.
        """
        super().__init__(message)
        self.argument = argument
        self.hint = hint


def quoted(value: object) -> str:
    """Return a short form of a user's value that is safe to print."""
    try:
        text = repr(value[:_LONGEST_QUOTE] if isinstance(value, str)
                    else value)
    except ValueError:  # Python refuses to print very long integers.
        return "a huge number"
    if len(text) > _LONGEST_QUOTE:
        return text[:_LONGEST_QUOTE] + "..."
    return text

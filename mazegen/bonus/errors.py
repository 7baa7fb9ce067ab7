"""The record of a problem in a maze, and words for messages."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    """A rule that a maze breaks: a code, and a message that names a cell."""

    code: str
    message: str


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, such as "1 step" or "2 steps"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"

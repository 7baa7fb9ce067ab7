"""Back and forward."""

from collections import deque
from typing import Generic, TypeVar

_Entry = TypeVar("_Entry")
_DEPTH = 1000


class History(Generic[_Entry]):
    """The last thousand entries, and which of them is the current one."""

    def __init__(self, first: _Entry) -> None:
        """Start with one entry.

        Args:
            first: The current one.
        """
        self._entries = deque([first], _DEPTH + 1)
        self._current = 0

    def add(self, entry: _Entry) -> None:
        """Go on to a new entry, in place of those that lay ahead.

        Args:
            entry: The new current one.
        """
        while len(self._entries) > self._current + 1:
            self._entries.pop()
        self._entries.append(entry)
        self._current = len(self._entries) - 1

    def peek(self, steps: int) -> _Entry | None:
        """Return an entry near the current one; None if there is none.

        Args:
            steps: 1 for the next, -1 for the one before.
        """
        wanted = self._current + steps
        return (self._entries[wanted] if 0 <= wanted < len(self._entries)
                else None)

    def move(self, steps: int) -> None:
        """Make an entry that ``peek`` found the current one.

        Args:
            steps: As for ``peek``.
        """
        self._current += steps

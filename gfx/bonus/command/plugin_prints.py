"""Turning what a plug-in prints into notes on stderr."""

import sys
from typing import Any, TextIO

from gfx.system import console

_MOST_HELD_PRINTS, _LONGEST_PRINT = 1000, 10_000


class _PrintsAsNotes:
    """A stand-in for a stream, which hands each line to ``say`` instead."""

    def __init__(self, stream: TextIO) -> None:
        """Remember the real stream."""
        self.real_stream, self._unfinished = stream, ""

    def __getattr__(self, name: str) -> Any:
        """Leave everything but writing to the real stream."""
        return getattr(self.real_stream, name)

    def write(self, text: str) -> int:
        """Say each line, unless very many are being held back already."""
        *lines, rest = (self._unfinished + text).split("\n")
        self._unfinished = rest[-_LONGEST_PRINT:]
        for line in lines:
            if len(console.held or ()) < _MOST_HELD_PRINTS:
                console.say(line)
        return len(text)


def turn_prints_into_notes() -> None:
    """Keep a plug-in's ``print`` out of the drawing, and off a full screen."""
    for name in "stdout", "stderr":
        if stream := getattr(sys, name):
            setattr(sys, name, _PrintsAsNotes(stream))

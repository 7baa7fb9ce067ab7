"""Stand-ins for the standard streams, for plug-ins and for the full screen."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from typing import Any, TextIO, cast

from gfx.system import console

_LONGEST_LINE = 10_000
_MOST_HELD_PRINTS, _MOST_HELD_LINES = 1000, 100_000


class _StandIn:
    """A stream that changes only how another stream is written to."""

    def __init__(self, stream: TextIO) -> None:
        """Remember the real stream."""
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        """Leave everything but writing to the real stream."""
        return getattr(self._stream, name)


class _Held(_StandIn):
    """A stderr that keeps its lines, but lets the progress bar through."""

    def __init__(self, stream: TextIO) -> None:
        """Start with no lines."""
        super().__init__(stream)
        self.lines: list[str] = []

    def write(self, text: str) -> int:
        """Keep a line. The bar is drawn and erased with carriage returns."""
        bar, carriage_return, line = text.rpartition("\r")
        if not line.endswith("\n"):
            return self._stream.write(text)
        self._stream.write(bar + carriage_return)
        if len(self.lines) < _MOST_HELD_LINES:
            self.lines.append(line.removesuffix("\n"))
        return len(text)


class _Prints(_StandIn):
    """A stdout for a plug-in, which hands each of its lines to ``say``."""

    _unfinished = ""

    def write(self, text: str) -> int:
        """Say each line, unless very many are being held back already."""
        *lines, rest = (self._unfinished + text).split("\n")
        self._unfinished = rest[-_LONGEST_LINE:]
        for line in lines:
            if len(getattr(sys.stderr, "lines", ())) < _MOST_HELD_PRINTS:
                console.say(line)
        return len(text)


class _Escaped(_StandIn):
    """A stderr on which a plug-in cannot send commands to the terminal."""

    def write(self, text: str) -> int:
        """Write a text, with all control characters but line ends escaped."""
        self._stream.write("".join(
            each if each in "\r\n" else console.printable(each)
            for each in text))
        return len(text)


def turn_prints_into_notes() -> None:
    """Keep a plug-in's ``print`` out of the drawing, and off a full screen."""
    if sys.stdout:
        sys.stdout = cast(TextIO, _Prints(sys.stdout))
    if sys.stderr:
        sys.stderr = cast(TextIO, _Escaped(sys.stderr))


@contextmanager
def stderr_held_back() -> Iterator[None]:
    """Delay the lines for stderr until the ``with`` block has ended."""
    if not sys.stderr:
        yield
        return
    held = _Held(sys.stderr)
    try:
        with redirect_stderr(cast(TextIO, held)):
            yield
    finally:
        for line in held.lines:
            console.say(line)

"""Print messages and progress, even if a stream is closed or broken."""

import errno
import io
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from gfx.system import PROGRESS_DELAY_SECONDS
from mazegen.progress import Progress

_BAR_LENGTH = 20
_bar = ""  # This is the progress bar that is on the screen now.


def prepare_streams() -> None:
    """Make the streams safe to use, even if closed or not in UTF-8."""
    # Point any closed standard descriptor (0 to 2) at the null device.
    # Otherwise the next file opened would get its number.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            with suppress(OSError):  # A debugger may have read stdin already.
                stream.reconfigure(errors="backslashreplace")
    # A file that keeps our messages is in UTF-8, like the files that we read.
    if isinstance(sys.stderr, io.TextIOWrapper) and not sys.stderr.isatty():
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")


def enable_escape_sequences() -> None:
    """Switch on ANSI escape sequences in a Windows console."""
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        standard_output, virtual_terminal = -11, 0x0005
        kernel = ctypes.WinDLL("kernel32")
        kernel.GetStdHandle.restype = wintypes.HANDLE
        handle = wintypes.HANDLE(kernel.GetStdHandle(standard_output))
        mode = wintypes.DWORD()
        if kernel.GetConsoleMode(handle, ctypes.byref(mode)):
            kernel.SetConsoleMode(handle, mode.value | virtual_terminal)


def is_interactive() -> bool:
    """Return whether stdin and stdout are both terminals."""
    return all(stream and stream.isatty()
               for stream in (sys.stdin, sys.stdout))


def is_watched() -> bool:
    """Return whether stderr is a terminal, and so is read as it is written."""
    return bool(sys.stderr and sys.stderr.isatty())


def printable(text: str) -> str:
    """Escape the control characters, which a terminal would obey."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1]
                   for char in text)


def say(message: str) -> None:
    """Print one line on stderr, with control characters escaped."""
    _write_stderr(_without_bar() + printable(message) + "\n")


def warn(message: str) -> None:
    """Print a warning on stderr."""
    say(f"Warning: {message}")


def complain(message: object) -> None:
    """Print an error on stderr."""
    say(f"Error: {message}")


def show(text: str) -> None:
    """Write to stdout and flush it; raise ``OSError`` if that fails."""
    stdout = sys.__stdout__  # This is the real one, wherever prints may go.
    if stdout is None:
        raise OSError("standard output is closed")
    try:
        stdout.write(text)
        stdout.flush()
    except OSError as error:
        discard(stdout.fileno())
        message = f"cannot write to standard output: {error.strerror}"
        # Windows reports a closed pipe as an invalid argument.
        if sys.platform == "win32" and error.errno == errno.EINVAL:
            raise BrokenPipeError(message) from None
        raise type(error)(message) from None


@contextmanager
def progress(label: str) -> Iterator[Progress]:
    """Show a progress bar on stderr during long work, if it is a terminal.

    Yield a callback that takes the fraction done, from 0 to 1. A separate
    thread draws the bar, because some work runs for a long time without
    reporting any progress.
    """
    share = 0.0
    finished = threading.Event()
    started = time.monotonic()

    def report(done: float) -> None:
        nonlocal share
        share = done

    def draw() -> None:
        global _bar
        delay = PROGRESS_DELAY_SECONDS
        while not finished.wait(delay):
            delay = 0.1
            bar = ("#" * int(share * _BAR_LENGTH)).ljust(_BAR_LENGTH, ".")
            measure = f" [{bar}] {share:4.0%}" if share else ""
            _bar = f"{label}{measure} {time.monotonic() - started:.0f}s"
            _write_stderr(f"\r{_bar}")
        _write_stderr(_without_bar())

    drawer = threading.Thread(target=draw, daemon=True)
    # Under "make debug", the bar would overwrite the debugger's prompt.
    if is_watched() and not sys.flags.dev_mode:
        drawer.start()
    try:
        yield report
    finally:
        finished.set()
        if drawer.is_alive():
            drawer.join()


def _without_bar() -> str:
    """Return the text that erases the progress bar, if one is showing."""
    global _bar
    if not _bar:
        return ""
    spaces, _bar = " " * len(_bar), ""
    return f"\r{spaces}\r"


def _write_stderr(text: str) -> None:
    """Write to stderr; if that fails, carry on without it."""
    if sys.stderr:
        try:
            sys.stderr.write(text)
            sys.stderr.flush()
        except OSError:
            discard(sys.stderr.fileno())


def discard(descriptor: int) -> None:
    """Redirect a stream to the null device, so that it cannot fail at exit."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), descriptor)

"""Keep the output of the C libraries off the user's terminal."""

import ctypes
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import c_char_p, c_size_t, c_ssize_t, c_void_p

from gfx.minilibx.cdecl import Signatures, load
from gfx.system import console

_Write = ctypes.CFUNCTYPE(c_ssize_t, c_void_p, c_void_p, c_size_t)


class _StreamFunctions(ctypes.Structure):
    """glibc's ``cookie_io_functions_t``."""

    _fields_ = [("read", c_void_p), ("write", _Write), ("seek", c_void_p),
                ("close", c_void_p)]


_LIBC: Signatures = {
    "fopencookie": (c_void_p, c_void_p, c_char_p, _StreamFunctions),
    "setlinebuf": (None, c_void_p),
    "fclose": (None, c_void_p),
}


@contextmanager
def stdout_to(listener: Callable[[bytes], None]) -> Iterator[None]:
    """Send each line that C code prints on stdout to ``listener``.

    The listener is called from inside the C function that prints. Python's own
    stdout is not affected.
    """
    def write(_: int, data: int, size: int) -> int:
        listener(ctypes.string_at(data, size))
        return size

    libc = load(None, _LIBC)
    functions = _StreamFunctions(write=_Write(write))
    stream = libc.fopencookie(None, b"w", functions)
    if not stream:
        raise MemoryError
    libc.setlinebuf(stream)
    stdout = c_void_p.in_dll(libc, "stdout")
    original, stdout.value = stdout.value, stream
    try:
        yield
    finally:
        stdout.value = original
        libc.fclose(stream)


@contextmanager
def stderr_silenced() -> Iterator[None]:
    """Discard what C code writes to stderr; Python's stderr still works."""
    original = sys.stderr
    encoding = original.encoding if original else None
    with open(os.dup(2), "w", buffering=1, encoding=encoding,
              errors="backslashreplace") as copy:
        try:
            sys.stderr = copy
            console.discard(2)
            yield
        finally:
            os.dup2(copy.fileno(), 2)
            sys.stderr = original

"""Load a C library and declare the types of its functions."""

import ctypes
from typing import Any

Signatures = dict[str, tuple[Any, ...]]
"""Maps a function's name to its result type, then its argument types."""


def load(path: str | None, signatures: Signatures) -> ctypes.CDLL:
    """Load a library, or the process's own symbols if ``path`` is None.

    Every function that will be called must be in ``signatures``. Otherwise
    ctypes would cut its pointers to 32 bits.

    Raises:
        OSError: The library cannot be loaded.
    """
    library = ctypes.CDLL(path)
    for name, (result, *arguments) in signatures.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library

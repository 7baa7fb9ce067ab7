"""Loading a C library with the types of its functions."""

import ctypes
from typing import Any

Signatures = dict[str, tuple[Any, ...]]
"""For each function, the type of its result and then of its arguments."""


def load(path: str | None, signatures: Signatures) -> ctypes.CDLL:
    """Load a library; undeclared, its pointers would be cut to 32 bits.

    Args:
        path: The library's name; None for the process's own symbols.
        signatures: The functions that will be called.

    Returns:
        The library.

    Raises:
        OSError: It does not load.
    """
    library = ctypes.CDLL(path)
    for name, (result, *arguments) in signatures.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library

"""The choice between the engine's Python and its optional C kernel.

The kernel, ``_kernel.c``, does the hottest loops with the same results. It is
used if it has been compiled, unless the environment has ``MAZEGEN_PURE=1``.

The kernel must never hide an edit to the Python that it copies. So it records
a checksum of those files, and is not used if any of them has changed.
"""

import hashlib
import os
import sys
from contextlib import suppress

COPIED_FILES = (
    "algorithms/__init__.py", "algorithms/backtracker.py",
    "algorithms/kruskal.py", "carving/carver.py", "carving/braid.py",
    "base/dice.py", "carving/grid.py", "base/paths.py", "base/planes.py",
    "base/union_find.py", "walls.py",
)
"""The files with code or constants that the kernel uses its own copy of."""


def checksum() -> str:
    """Return a checksum of the copied files, whatever their line endings."""
    digest = hashlib.sha256()
    for name in COPIED_FILES:
        with open(os.path.join(os.path.dirname(__file__), name), "rb") as file:
            digest.update(file.read().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


def is_up_to_date() -> bool:
    """Tell whether the kernel is a copy of the Python as it is now."""
    try:
        return kernel.python_checksum() == checksum()
    except (AttributeError, OSError):  # It is an old build, or a file is gone.
        return False


compiled = False
"""Whether ``kernel`` may be used."""

# A free-threaded Python finds the kernel that another Python has built, but
# would crash in it, because its objects are laid out differently.
_CAN_LOAD = "free-threading" not in sys.version

if _CAN_LOAD and os.environ.get("MAZEGEN_PURE", "") in ("", "0"):
    with suppress(ImportError):
        import mazegen._kernel as _kernel
        kernel = _kernel
        compiled = is_up_to_date()

"""The choice between the engine's Python and its optional C kernel.

The kernel, ``_kernel.c``, does the hottest loops with the same results. It is
used for large mazes if it has been compiled, unless the environment has
``MAZEGEN_PURE=1``, as it has under ``make debug``.

The kernel must never hide an edit to the Python that it copies. So it records
a checksum of those files, and is not used if any of them has changed.
"""

import hashlib
import os
import sys
from contextlib import suppress

MOST_PYTHON_CELLS = 2500
"""A maze up to this size never uses the kernel, so a breakpoint is reached."""

COPIED_FILES = (
    "backtracker.py", "braid.py", "dice.py", "grid.py", "maze_generator.py",
    "search.py", "walls.py",
)
"""The mandatory files whose code or constants the kernel has a copy of."""

COPIED_BONUS_FILES = (
    "bonus/algorithms/kruskal.py", "bonus/algorithms/passages.py",
    "bonus/dice.py", "bonus/graphs/square_search.py",
    "bonus/graphs/union_find.py",
)
"""The same for Kruskal's algorithm and the further searches."""

_PACKAGE = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))


def checksum(files: tuple[str, ...]) -> str:
    """Return a checksum of some files, whatever their line endings."""
    digest = hashlib.sha256()
    for name in files:
        with open(os.path.join(_PACKAGE, name), "rb") as file:
            digest.update(file.read().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


def is_copied(files: tuple[str, ...]) -> bool:
    """Tell whether the kernel is a copy of some files as they are now."""
    try:
        return checksum(files) in kernel.python_checksums()
    except (AttributeError, OSError):  # It is an old build, or a file is gone.
        return False


def uses_kernel(cells: int) -> bool:
    """Tell whether the kernel does the work for a maze of so many cells."""
    return compiled and cells > MOST_PYTHON_CELLS


def bonus_uses_kernel(cells: int) -> bool:
    """Tell whether it also does Kruskal's algorithm and further searches."""
    return uses_kernel(cells) and _copies_the_bonus


_copies_the_bonus = False
compiled = False
"""Whether ``kernel`` may be used."""

# A free-threaded Python finds the kernel that another Python has built, but
# would crash in it, because its objects are laid out differently.
_CAN_LOAD = "free-threading" not in sys.version

if _CAN_LOAD and os.environ.get("MAZEGEN_PURE", "") in ("", "0"):
    with suppress(ImportError):
        import mazegen.bonus.kernel._kernel as _kernel
        kernel = _kernel
        compiled = is_copied(COPIED_FILES)
        _copies_the_bonus = is_copied(COPIED_BONUS_FILES)

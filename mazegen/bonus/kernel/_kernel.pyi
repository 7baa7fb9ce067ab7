"""The types of the functions in ``_kernel.c``."""

from collections.abc import Iterator, MutableSequence

from mazegen.progress import Progress


def python_checksums() -> tuple[str, str]:
    """Return the checksums of the Python files that the kernel copies."""


def backtracker(free: bytes, stride: int, dice: Iterator[bytes],
                progress: Progress, /) -> bytearray:
    """Return the walls of a tree that the backtracker has carved."""


def kruskal(free: bytes, stride: int, dice: Iterator[bytes],
            progress: Progress, /) -> bytearray:
    """Return the walls of a tree that Kruskal's algorithm has carved."""


def braid(free: bytes, stride: int, tree: bytes, dice: Iterator[bytes],
          progress: Progress, /) -> tuple[bytearray, int]:
    """Return the walls after braiding a tree, and the number of loops."""


def shortest_path(walls: bytes, width: int, starts: list[int], goal: int,
                  avoid: list[int], progress: Progress, /) -> str | None:
    """Return the letters of a shortest path, or None if there is no path."""


def flood(walls: bytes, width: int, starts: list[int], reached: bytearray,
          steps: int, progress: Progress,
          distances: MutableSequence[int] = ..., /) -> bytes:
    """Mark the cells within some steps, and store their distances if asked.

    The result holds the last layer's cells, as 32-bit integers.
    """

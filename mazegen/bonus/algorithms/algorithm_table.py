"""The lookup table of maze algorithms.

A perfect maze is a spanning tree of its grid. Each algorithm is a generator
that yields the passages of such a tree (see ``mazegen.grid``). To add
an algorithm, write its module and add a row to ``TABLE``.
"""

import re
from difflib import get_close_matches

from mazegen import backtracker
from mazegen.bonus.algorithms import (
    aldous_broder, binary_tree, division, eller, growing_tree, hunt_and_kill,
    kruskal, prim, sidewinder, wilson,
)
from mazegen.bonus.tilings import textbook
from mazegen.carver import Algorithm
from mazegen.errors import MazeError, quoted

TABLE = {
    "backtracker": Algorithm(backtracker.carve, textbook.backtracker,
                             in_kernel="backtracker"),
    "hunt-and-kill": Algorithm(hunt_and_kill.carve, textbook.hunt_and_kill),
    "growing-tree": Algorithm(growing_tree.carve, textbook.growing_tree),
    "prim": Algorithm(prim.carve, textbook.prim),
    "kruskal": Algorithm(kruskal.carve, textbook.kruskal,
                         in_kernel="kruskal"),
    "wilson": Algorithm(wilson.carve, textbook.wilson),
    "aldous-broder": Algorithm(aldous_broder.carve, textbook.aldous_broder),
    "eller": Algorithm(eller.carve, rectangles_only=True),
    "sidewinder": Algorithm(sidewinder.carve, rectangles_only=True),
    "binary-tree": Algorithm(binary_tree.carve, rectangles_only=True),
    "division": Algorithm(division.carve, rectangles_only=True),
}
ALGORITHMS = tuple(TABLE)
FOR_ANY_TILING = tuple(name for name in TABLE if TABLE[name].on_graphs)
DEFAULT_ALGORITHM = "backtracker"
_OTHER_NAMES = dict.fromkeys(
    ("dfs", "backtracking", "none", "auto", "default"), DEFAULT_ALGORITHM)


def canonical_name(name: object) -> str:
    """Return an algorithm's name in ``TABLE``, ignoring case and separators.

    Raises:
        MazeError: No algorithm has this name.
    """
    hint = ""
    if isinstance(name, str):
        if found := _BY_STEM.get(_stem(name)):
            return found
        for nearest in get_close_matches(_stem(name[:40]), _BY_STEM, n=1):
            hint = f" (did you mean {_BY_STEM[nearest]}?)"
    raise MazeError(f"unknown algorithm {quoted(name)}{hint}: choose from "
                    + ", ".join(TABLE), "algorithm")


def is_taken(name: str) -> bool:
    """Tell whether a name would be read as that of a built-in algorithm."""
    return type(_BY_STEM.get(_stem(name))) is str


def is_same(name: str, other: str) -> bool:
    """Tell whether two names would be read as the same algorithm."""
    return _stem(name) == _stem(other)


def accept_name(plugin: str) -> None:
    """Let a config and ``--set`` name a plug-in that has been loaded."""
    _BY_STEM[_stem(plugin)] = plugin


def _stem(name: str) -> str:
    """Strip a name of case, separators, "recursive" and a final "s"."""
    letters = re.sub(r"[\W_]", "", name.lower().replace("&", "and"))
    return letters.removeprefix("recursive").removesuffix("s")


_BY_STEM = {_stem(name): meant for name, meant in (
    *zip(TABLE, TABLE), *_OTHER_NAMES.items())}

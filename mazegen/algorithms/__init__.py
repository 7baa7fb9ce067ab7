"""The table of algorithms.

A perfect maze is a spanning tree of its grid, and an algorithm is a generator
of that tree's passages (see ``mazegen.carving.grid``). To add one, write its
file and give it a row here.
"""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import NamedTuple

from mazegen.algorithms import (
    aldous_broder, backtracker, binary_tree, division, eller, growing_tree,
    hunt_and_kill, kruskal, prim, sidewinder, wilson,
)
from mazegen.carving.dice import Dice
from mazegen.carving.grid import Grid, Passages
from mazegen.errors import MazeError, quoted


class Algorithm(NamedTuple):
    """A way to carve, and whether it ignores the cells left out."""

    carve: Callable[[Grid, Dice], Passages]
    rectangles_only: bool = False


TABLE = {
    "backtracker": Algorithm(backtracker.carve),
    "hunt-and-kill": Algorithm(hunt_and_kill.carve),
    "growing-tree": Algorithm(growing_tree.carve),
    "prim": Algorithm(prim.carve),
    "kruskal": Algorithm(kruskal.carve),
    "wilson": Algorithm(wilson.carve),
    "aldous-broder": Algorithm(aldous_broder.carve),
    "eller": Algorithm(eller.carve, rectangles_only=True),
    "sidewinder": Algorithm(sidewinder.carve, rectangles_only=True),
    "binary-tree": Algorithm(binary_tree.carve, rectangles_only=True),
    "division": Algorithm(division.carve, rectangles_only=True),
}
ALGORITHMS = tuple(TABLE)
DEFAULT_ALGORITHM = "backtracker"
_OTHER_NAMES = dict.fromkeys(
    ("dfs", "backtracking", "none", "auto", "default"), DEFAULT_ALGORITHM)


def canonical_name(name: object) -> str:
    """Return an algorithm's name in the table, however it was spelled.

    Args:
        name: The name, in any case and with any separators.

    Raises:
        MazeError: It is no algorithm's name.
    """
    hint = ""
    if isinstance(name, str):
        if found := _BY_STEM.get(_stem(name)):
            return found
        for nearest in get_close_matches(_stem(name[:40]), _BY_STEM, n=1):
            hint = f" (did you mean {_BY_STEM[nearest]}?)"
    raise MazeError(f"unknown algorithm {quoted(name)}{hint}: choose from "
                    + ", ".join(TABLE), "algorithm")


def _stem(name: str) -> str:
    """Return a name without case, separators, "recursive" or a possessive."""
    letters = re.sub(r"[\W_]", "", name.lower().replace("&", "and"))
    return letters.removeprefix("recursive").removesuffix("s")


_BY_STEM = {_stem(name): meant for name, meant in (
    *zip(TABLE, TABLE), *_OTHER_NAMES.items())}

"""The table of algorithms, and how their names are read.

A perfect maze is a spanning tree of its grid. Each algorithm is a generator
that yields the passages of such a tree (see ``mazegen.grid``). To add an
algorithm, write its module and add a row to ``TABLE``.
"""

from collections.abc import Callable
from difflib import get_close_matches
from typing import NamedTuple

from mazegen.bonus.algorithms import (
    aldous_broder, binary_tree, division, eller, growing_tree, hunt_and_kill,
    kruskal, prim, sidewinder, wilson,
)
from mazegen.bonus.config.names import DEFAULT_STEMS, stem
from mazegen.bonus.dice import Dice
from mazegen.bonus.parameters.parameters import DEFAULT_ALGORITHM
from mazegen.errors import MazeError, quoted
from mazegen.grid import Grid, Passages


class Algorithm(NamedTuple):
    """An algorithm's carving function, and the grids that it can handle.

    If ``rectangles_only`` is true, the function carves the whole rectangle,
    even the cells that a mask or a pattern leaves out. The caller must then
    repair the maze with ``rejoin``.
    """

    carve: Callable[[Grid, Dice], Passages]
    rectangles_only: bool = False


TABLE = {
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
ALGORITHMS = (DEFAULT_ALGORITHM, *TABLE)
_BY_STEM = {stem(name): name for name in TABLE}
_BY_STEM.update(dict.fromkeys(DEFAULT_STEMS, DEFAULT_ALGORITHM))


def canonical_name(name: object) -> str:
    """Return an algorithm's usual name, ignoring case and separators.

    Raises:
        MazeError: No algorithm has this name.
    """
    hint = ""
    if isinstance(name, str):
        if found := _BY_STEM.get(stem(name)):
            return found
        for nearest in get_close_matches(stem(name[:40]), _BY_STEM, n=1):
            hint = f" (did you mean {_BY_STEM[nearest]}?)"
    raise MazeError(f"unknown algorithm {quoted(name)}{hint}: choose from "
                    + ", ".join(ALGORITHMS), "algorithm")


def is_taken(name: str) -> bool:
    """Tell whether a name would be read as that of a built-in algorithm."""
    return type(_BY_STEM.get(stem(name))) is str


def is_same(name: str, other: str) -> bool:
    """Tell whether two names would be read as the same algorithm."""
    return stem(name) == stem(other)


def accept_name(plugin: str) -> None:
    """Let a config and ``--set`` name a plug-in that has been loaded."""
    _BY_STEM[stem(plugin)] = plugin

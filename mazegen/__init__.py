"""Generate, solve, read and check mazes, with the standard library alone.

>>> from mazegen import GeneratedMaze, MazeGenerator, analyse
>>> maze = MazeGenerator(width=20, height=15, seed=42).generate()
>>> maze.path()[0], maze.path()[-1]
((0, 0), (19, 14))
>>> GeneratedMaze.from_text(maze.to_text()) == maze
True
>>> analyse(maze).kind
'board'

The manual is ``docs/library.md``, in the project and in this package.
"""

import importlib
from typing import TYPE_CHECKING

from mazegen import planes
from mazegen.algorithms import ALGORITHMS
from mazegen.builder import Builder
from mazegen.carving.timeline import NEVER, Timeline
from mazegen.errors import MazeError, Problem
from mazegen.generator import MazeGenerator
from mazegen.layout.ends import End
from mazegen.maze import GeneratedMaze, Maze
from mazegen.progress import Progress, portion
from mazegen.spec import MazeSpec
from mazegen.walls import (
    BEYOND_EDGE, CLOSED, EAST, MAX_SIDE, NORTH, SIDES, SOUTH, WEST, Cell, Side,
)

__version__ = "1.1.0"
__all__ = [
    "ALGORITHMS", "EAST", "NORTH", "SOLVERS", "SOUTH", "WEST", "Cell",
    "GeneratedMaze", "Maze", "MazeError", "MazeGenerator", "MazeSpec",
    "Problem", "Report", "Search", "analyse", "solve",
    # For programs that draw mazes, such as gfx.
    "BEYOND_EDGE", "CLOSED", "MAX_SIDE", "NEVER", "SIDES", "Builder", "End",
    "Progress", "Side", "Timeline", "drawable", "outlined", "planes",
    "portion", "solved",
]

# A program that only makes mazes does not wait for these to be imported.
if TYPE_CHECKING:
    from mazegen.analysis import Report, analyse
    from mazegen.analysis.repair import drawable, outlined, solved
    from mazegen.solvers import SOLVERS
    from mazegen.solvers.search import Search, solve
else:
    _LATE = {name: module for module, names in (
        ("analysis.repair", "drawable outlined solved"),
        ("analysis", "Report analyse"), ("solvers", "SOLVERS"),
        ("solvers.search", "Search solve")) for name in names.split()}

    def __getattr__(name: str) -> object:
        """Import one of those names when it is first used."""
        if name not in _LATE:
            raise AttributeError(f"module 'mazegen' has no attribute {name!r}")
        return getattr(importlib.import_module(f"mazegen.{_LATE[name]}"), name)

    def __dir__() -> list[str]:
        """List them all the same."""
        return [*globals(), *_LATE]

"""Generate, solve, read and check mazes, using only the standard library.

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

from mazegen import engine, legacy, planes
from mazegen.algorithms import ALGORITHMS
from mazegen.analysis import Report, analyse
from mazegen.analysis.repair import drawable, outlined, solved
from mazegen.builder import Builder
from mazegen.carving.timeline import NEVER, Timeline
from mazegen.errors import MazeError, Problem
from mazegen.generator import MazeGenerator
from mazegen.layout.ends import FACING, End
from mazegen.loading import read
from mazegen.maze import GeneratedMaze, Maze
from mazegen.progress import Progress, portion
from mazegen.solvers import SOLVERS
from mazegen.solvers.search import Search, solve
from mazegen.spec import MazeSpec
from mazegen.walls import (
    BEYOND_EDGE, CLOSED, EAST, MAX_SIDE, NORTH, SIDES, SOUTH, WEST, Cell, Side,
)

__version__ = "1.2.0"
__all__ = [
    "ALGORITHMS", "EAST", "NORTH", "SOLVERS", "SOUTH", "WEST", "Cell",
    "GeneratedMaze", "Maze", "MazeError", "MazeGenerator", "MazeSpec",
    "Problem", "Report", "Search", "analyse", "read", "solve",
    # For programs that draw mazes, such as gfx.
    "BEYOND_EDGE", "CLOSED", "FACING", "MAX_SIDE", "NEVER", "SIDES", "Builder",
    "End", "Progress", "Side", "Timeline", "drawable", "engine", "outlined",
    "planes", "portion", "solved",
]

legacy.register_old_modules()

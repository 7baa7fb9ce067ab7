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

from mazegen import engine
from mazegen.algorithms import ALGORITHMS
from mazegen.analysis.report import Report, analyse
from mazegen.base import old_pickles
from mazegen.errors import MazeError, Problem
from mazegen.generator import MazeGenerator
from mazegen.maze import GeneratedMaze, Maze, read
from mazegen.solvers import SOLVERS
from mazegen.solvers.search import Search, solve
from mazegen.spec import MazeSpec
from mazegen.tilings import TILINGS
from mazegen.walls import EAST, NORTH, SOUTH, WEST, Cell

__version__ = "1.3.0"
__all__ = [
    "ALGORITHMS", "EAST", "NORTH", "SOLVERS", "SOUTH", "TILINGS", "WEST",
    "Cell", "GeneratedMaze", "Maze", "MazeError", "MazeGenerator", "MazeSpec",
    "Problem", "Report", "Search", "analyse", "engine", "read", "solve",
]

old_pickles.register()

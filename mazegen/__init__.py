"""Generate, solve, read and check mazes, with the standard library alone.

>>> from mazegen import MazeGenerator
>>> maze = MazeGenerator(width=20, height=15, seed=42).generate()
>>> maze.path()[0], maze.path()[-1]
((0, 0), (19, 14))
>>> GeneratedMaze.from_text(maze.to_text()) == maze
True
>>> analyse(maze).kind
'board'

The manual is ``docs/library.md``, in the project and in this package.
"""

from mazegen.algorithms import ALGORITHMS
from mazegen.analysis import Problem, Report, analyse
from mazegen.errors import MazeError
from mazegen.generator import MazeGenerator
from mazegen.maze import GeneratedMaze, Maze
from mazegen.walls import EAST, NORTH, SOUTH, WEST, Cell

__version__ = "1.0.0"
__all__ = [
    "ALGORITHMS", "EAST", "NORTH", "SOUTH", "WEST", "Cell", "GeneratedMaze",
    "Maze", "MazeError", "MazeGenerator", "Problem", "Report", "analyse",
]

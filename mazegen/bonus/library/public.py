"""The names that ``mazegen`` offers when it has its bonus.

The imports at the top are what any program needs. The others would double the
time that a game takes to start, so they wait until their name is first used.
"""

from typing import TYPE_CHECKING

from mazegen.bonus.algorithms.algorithm_table import ALGORITHMS
from mazegen.bonus.errors import Problem
from mazegen.bonus.graphs.wall_planes import SoundWalls
from mazegen.bonus.kernel import engine
from mazegen.bonus.levels.locking import Lock
from mazegen.bonus.library.generator import MazeGenerator
from mazegen.bonus.library.maze import GeneratedMaze, Maze
from mazegen.bonus.library.spec import MazeSpec
from mazegen.bonus.tilings.tiling_table import TILINGS
from mazegen.errors import MazeError
from mazegen.walls import EAST, NORTH, SOUTH, WEST, Cell

if TYPE_CHECKING:
    from mazegen.bonus.analysis.report import Report, analyse
    from mazegen.bonus.readers.reading import read
    from mazegen.bonus.solvers.solver_table import SOLVERS
    from mazegen.bonus.solvers.solving import Search, solve

__all__ = [
    "ALGORITHMS", "EAST", "NORTH", "SOLVERS", "SOUTH", "TILINGS", "WEST",
    "Cell", "GeneratedMaze", "Lock", "Maze", "MazeError", "MazeGenerator",
    "MazeSpec", "Problem", "Report", "Search", "analyse", "engine", "read",
    "solve",
]


def look_up(name: str) -> object:
    """Return what a public name stands for; None if it is no such name."""
    if name in ("Report", "analyse"):
        from mazegen.bonus.analysis import report
        return getattr(report, name)
    if name in ("SOLVERS", "Search", "solve"):
        from mazegen.bonus.solvers import solving
        return getattr(solving, name)
    if name == "read":
        from mazegen.bonus.readers import reading
        return reading.read
    if name == "SoundWalls":  # Old pickles look for it in mazegen.walls.
        return SoundWalls
    if name in __all__ or name == "__all__":
        return globals()[name]
    return None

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

from typing import TYPE_CHECKING

from mazegen import engine, lazy, old_names
from mazegen.errors import MazeError, Problem
from mazegen.generator import MazeGenerator
from mazegen.maze import GeneratedMaze, Maze
from mazegen.spec import MazeSpec
from mazegen.walls import EAST, NORTH, SOUTH, WEST, Cell

# These names come from the bonus. A type checker sees ordinary imports, but
# Python imports each one only when it is used.
if TYPE_CHECKING:
    from mazegen.bonus.algorithms.algorithm_table import ALGORITHMS
    from mazegen.bonus.analysis.report import Report, analyse
    from mazegen.bonus.levels.locking import Lock
    from mazegen.bonus.readers.reading import read
    from mazegen.bonus.solvers.solver_table import SOLVERS
    from mazegen.bonus.solvers.solving import Search, solve
    from mazegen.bonus.tilings.tiling_table import TILINGS
else:
    __getattr__ = lazy.importer([
        "mazegen.bonus.algorithms.algorithm_table.ALGORITHMS",
        "mazegen.bonus.analysis.report.Report",
        "mazegen.bonus.analysis.report.analyse",
        "mazegen.bonus.levels.locking.Lock",
        "mazegen.bonus.readers.reading.read",
        "mazegen.bonus.solvers.solver_table.SOLVERS",
        "mazegen.bonus.solvers.solving.Search",
        "mazegen.bonus.solvers.solving.solve",
        "mazegen.bonus.tilings.tiling_table.TILINGS",
    ])

__version__ = "1.4.0"
__all__ = [
    "ALGORITHMS", "EAST", "NORTH", "SOLVERS", "SOUTH", "TILINGS", "WEST",
    "Cell", "GeneratedMaze", "Lock", "Maze", "MazeError", "MazeGenerator",
    "MazeSpec", "Problem", "Report", "Search", "analyse", "engine", "read",
    "solve",
]


def __dir__() -> list[str]:
    """List the public names too that have not been imported yet."""
    return sorted({*globals(), *__all__})


old_names.register()

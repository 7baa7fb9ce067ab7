"""Opening the pickles of older releases.

Those of 1.0 and 1.1 hold working objects, such as a generator's grid. Only the
plain values are taken from them, and the rest is worked out again.
"""

from mazegen.bonus.analysis.report import Report
from mazegen.bonus.library.generator import MazeGenerator
from mazegen.bonus.library.maze import GeneratedMaze, Maze, SeededMaze
from mazegen.bonus.library.spec import MazeSpec
from mazegen.bonus.parameters.builders import builder_for
from mazegen.bonus.parameters.plugin import Plugin
from mazegen.bonus.replay.timeline import Timeline
from mazegen.bonus.solvers.solving import CellList, Search
from mazegen.progress import Progress


class _StandIn:
    """An object that accepts whatever a pickle gives it."""

    def __new__(cls, *fields: object) -> "_StandIn":
        """Ignore the fields of a named tuple."""
        return super().__new__(cls)


class Builder:
    """The builder of releases 1.1 to 1.3, of which only the spec matters."""

    def __init__(self, spec: MazeSpec) -> None:
        """Keep the spec, under the name that the pickles give it."""
        self._spec = spec

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Return the maze of a seed."""
        return builder_for(self._spec).build(seed, progress)


CLASSES = {
    "Builder": Builder, "CellList": CellList, "GeneratedMaze": GeneratedMaze,
    "Grid": _StandIn, "Maze": Maze, "MazeGenerator": MazeGenerator,
    "MazeSpec": MazeSpec, "Placement": _StandIn, "Plan": _StandIn,
    "Plugin": Plugin, "Report": Report, "Search": Search,
    "SeededMaze": SeededMaze, "Timeline": Timeline,
    # Release 1.3 had this class for the mazes that are not plain squares.
    "TiledMaze": GeneratedMaze,
}
"""Today's class for each name in an old pickle."""

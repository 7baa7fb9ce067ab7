"""Running a solver, and recording what it found."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import overload

from mazegen.bonus import arguments
from mazegen.bonus.classroom.blind_maze import BlindMaze
from mazegen.bonus.classroom.plugins import Runner
from mazegen.bonus.library.maze import Maze
from mazegen.bonus.mud.costs import cost_along
from mazegen.bonus.parameters.parameters import SQUARE, Function
from mazegen.bonus.parameters.plugin import Plugin
from mazegen.bonus.solvers.solver_table import SOLVERS, TABLE, Manner
from mazegen.errors import MazeError, quoted
from mazegen.progress import Progress, ignore
from mazegen.walls import Cell

_VISITS_A_REPORT = 20_000


class CellList(Sequence[Cell]):
    """A read-only list of cells that stores only four bytes for each cell.

    Attributes:
        indexes: The index of each cell in the maze's ``walls``.
    """

    _maze: Maze | None = None

    def __init__(self, indexes: Sequence[int], maze: Maze) -> None:
        """Wrap indexes into the ``walls`` of a maze."""
        self.indexes = indexes
        self._width = maze.width
        self._maze = None if maze.tiling == SQUARE else maze

    @overload
    def __getitem__(self, at: int) -> Cell:
        """Return one cell."""

    @overload
    def __getitem__(self, at: slice) -> list[Cell]:
        """Return a list of cells."""

    def __getitem__(self, at: int | slice) -> Cell | list[Cell]:
        """Return one cell, or a list of them."""
        if isinstance(at, slice):
            return list(map(self._cell, self.indexes[at]))
        return self._cell(self.indexes[at])

    def __iter__(self) -> Iterator[Cell]:
        """Return the cells in order."""
        return map(self._cell, self.indexes)

    def __len__(self) -> int:
        """Return the number of cells."""
        return len(self.indexes)

    def __eq__(self, other: object) -> bool:
        """Tell whether a list has the same cells in the same order."""
        return (isinstance(other, (list, CellList)) and len(self) == len(other)
                and all(a == b for a, b in zip(self, other)))

    def __repr__(self) -> str:
        """Return the cells as a list shows them."""
        return repr(list(self))

    def _cell(self, index: int) -> Cell:
        """Convert an index into ``(x, y)``."""
        if self._maze:
            return self._maze.cell_at(index)
        return index % self._width, index // self._width


@dataclass(frozen=True)
class Search:
    """The result of running a solver on a maze.

    Attributes:
        maze: The maze that was searched.
        solver: The solver's name.
        start: The cell where the search started. It is None if no start was
            given and the maze's file has no entry.
        letters: The steps of the path, as the letters ``N E S W``. It is None
            if no path was found.
        visited: The cells in the order in which they were visited. A cell
            appears again each time the solver returns to it.
    """

    maze: Maze = field(repr=False)
    solver: str
    start: Cell | None
    letters: str | None = field(repr=False)
    visited: CellList = field(repr=False)

    @property
    def manner(self) -> Manner:
        """How the solver moves: "frontier", "walker" or "filling"."""
        return _manner_of(self.solver)

    @cached_property
    def path(self) -> list[Cell]:
        """The cells of the path, without repeats; empty if none was found."""
        if self.start is None or self.letters is None:
            return []
        return self.maze.graph.cells_along(self.start, self.letters)

    @cached_property
    def cost(self) -> int | None:
        """What the path costs, with 5 for a step into mud; None if no path."""
        if self.start is None or self.letters is None:
            return None
        graph = self.maze.graph
        return cost_along(graph, graph.indexes_along(self.start, self.letters))

    @cached_property
    def cells_visited(self) -> int:
        """The number of different cells that the solver visited."""
        seen = bytearray(len(self.maze.walls))
        for index in self.visited.indexes:
            seen[index] = True
        return seen.count(True)


def solve(maze: Maze, solver: str | Function = "bfs",
          start: Cell | None = None, goal: Cell | None = None,
          progress: Progress | None = None) -> Search:
    """Search a maze for a path.

    The same arguments always give the same search.

    Args:
        maze: Any maze, either generated or read from a file.
        solver: One of the names in ``mazegen.SOLVERS``, or a ``solve``
            function of your own.
        start: The cell to start from. The default is the maze's entry.
        goal: The cell to reach. The default is the maze's exit.
        progress: A callback that receives roughly the fraction of the work
            done so far, from 0 to 1.

    Returns:
        The path and the visited cells. Both are empty if the search needs an
        entry or an exit that is missing from a faulty maze file.

    Raises:
        MazeError: The solver is unknown, a given cell is not in the maze,
            or your own function made a mistake.
    """
    if isinstance(maze, BlindMaze):
        maze.refuse("mazegen.solve")
    if not isinstance(maze, Maze):
        raise arguments.wrong("maze", "a maze", maze)
    name = Plugin(solver) if callable(solver) else solver
    manner = _manner_of(name)
    start, goal = (default if given is None else
                   maze.graph.checked(name, given)
                   for name, given, default in (("start", start, maze.entry),
                                                ("goal", goal, maze.exit)))
    progress, indexes, letters = progress or ignore, array("i"), None

    def visits() -> Iterator[int]:
        nonlocal letters
        if start and goal and start in maze and goal in maze:
            ends = maze.index_of(start), maze.index_of(goal)
            if isinstance(name, Plugin):
                path = yield from Runner(name).search(maze, *ends)
            else:
                path = yield from TABLE[name].search(maze.graph, *ends)
            letters = maze.graph.letters_along(path) if path else None

    remaining = visits()
    most = len(maze.walls) * (2 if manner == "walker" else 1)
    while some := list(islice(remaining, _VISITS_A_REPORT)):
        indexes.fromlist(some)
        progress(min(1, len(indexes) / most))
    progress(1)
    return Search(maze, name, start, letters, CellList(indexes, maze))


def _manner_of(name: str) -> Manner:
    """Return how a solver moves, or raise ``MazeError`` if it is unknown."""
    if isinstance(name, Plugin):
        return "frontier"
    if name not in SOLVERS:
        raise MazeError(f"unknown solver {quoted(name)}: choose from "
                        + ", ".join(SOLVERS), "solver")
    return TABLE[name].manner

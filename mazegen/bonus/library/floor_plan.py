"""All that a maze holds, and what a game may ask about its cells.

``Maze`` adds the methods whose modules need this class themselves.
"""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import ClassVar

from mazegen import generated_maze as plain
from mazegen.bonus import arguments
from mazegen.bonus.errors import Problem
from mazegen.bonus.graphs import routes
from mazegen.bonus.graphs.graph import Graph
from mazegen.bonus.graphs.square_graph import SquareGraph
from mazegen.bonus.graphs.wall_planes import SoundWalls
from mazegen.bonus.levels.corners import Room
from mazegen.bonus.mud import costs
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.bonus.tilings.tiling import Tiling
from mazegen.bonus.tilings.tiling_table import geometry_of
from mazegen.errors import MazeError
from mazegen.progress import Progress, ignore
from mazegen.walls import Cell


@dataclass(frozen=True, eq=False)
class FloorPlan(plain.GeneratedMaze):
    """A maze of any tiling as a file describes it, including any faults.

    Attributes:
        entry: Where the path starts; None if a file does not say.
        exit: Where the path ends; None if a file does not say.
        letters: The path in any tiling, with one letter for each step.
        seed: The seed that the maze was generated from.
        algorithm: The name of the algorithm that carved the maze.
        perfect: Whether the maze was generated without loops.
        file_problems: Faults of the file that the other fields cannot show.
        format: The form of the file that it was read from: "hex", "blocks",
            "lines", "cells", "json" or "picture".
        notes: Sentences for the user, on ends that had to be guessed.
        tiling: The shape of the cells: one of ``mazegen.TILINGS``.
        outside: None if the maze has no mask. Otherwise one byte per cell: 0
            inside the mask, 1 in a hole, and 2 beyond the mask's edge.
        house: The cells of an arcade board's ghost house; otherwise empty.
        spawn: The cell below that house, for the player; otherwise None.
        tunnels: The rows whose two ends are joined. The hex file, the
            ``grid`` and the ``solution`` ignore them.
        rooms: The ``x``, ``y``, width and height of each room.
        mud_plane: None if there is no mud. Otherwise 1 for each muddy cell.
        letter_gaps: The open cells in the loops of a text pattern's letters.
            Pictures tint them, so that the letters can be read.
    """

    # A file may lack these values, which a plain maze is sure to have.
    entry: Cell | None  # type: ignore[assignment]
    exit: Cell | None  # type: ignore[assignment]
    # Only a square maze has a solution, so ``Maze`` gives it from the letters.
    solution: str = field(init=False, repr=False)
    letters: str = field(repr=False)
    _: KW_ONLY
    seed: int | None = None  # type: ignore[assignment]
    algorithm: str | None = None  # type: ignore[assignment]
    perfect: bool | None = None  # type: ignore[assignment]
    file_problems: tuple[Problem, ...] = field(default=(), repr=False)
    format: str = field(default="hex", repr=False)
    notes: tuple[str, ...] = field(default=(), repr=False)
    tiling: str = field(default=SQUARE, repr=False)
    outside: bytes | None = field(default=None, repr=False)
    house: frozenset[Cell] = field(default=frozenset(), repr=False)
    spawn: Cell | None = field(default=None, repr=False)
    tunnels: tuple[int, ...] = field(default=(), repr=False)
    rooms: tuple[Room, ...] = field(default=(), repr=False)
    mud_plane: bytes | None = field(default=None, repr=False)
    letter_gaps: frozenset[Cell] = field(default=frozenset(), repr=False)

    is_generated: ClassVar[bool] = False
    """Whether this maze, or the one that it was edited from, had a seed."""

    def __post_init__(self) -> None:
        """Check the size, and that ``walls`` has one byte for each cell."""
        arguments.length("width", self.width)
        arguments.length("height", self.height)
        if self.tiling == SQUARE:
            cells = self.width * self.height
        else:
            cells = self.geometry.size
        if not isinstance(self.walls, bytes) or len(self.walls) != cells:
            raise MazeError(f"walls must be {cells} bytes", "walls")

    def __contains__(self, cell: Cell) -> bool:
        """Tell whether a cell is inside the grid."""
        if self.tiling != SQUARE:
            return cell in self.geometry
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    @cached_property
    def grid(self) -> tuple[tuple[int, ...], ...]:
        """The wall bits, as ``grid[y][x]``."""
        self._require_squares("grid")
        return super().grid

    @cached_property
    def _is_plain(self) -> bool:
        """Whether the plain code can walk the maze, as nothing is special."""
        return isinstance(self.walls, SoundWalls) and not self.tunnels

    @cached_property
    def walkable_solution(self) -> str:
        """The solution, up to its first step that cannot be taken."""
        if not (self.entry and self.entry in self):
            return ""
        return self.graph.walkable(self.entry, self.letters)

    def path(self) -> list[Cell]:
        """Return the cells of the solution, entry and exit included."""
        if not (self.entry and self.entry in self):
            return []
        if self._is_plain and self.walkable_solution == self.letters:
            return super().path()
        return self.graph.cells_along(self.entry, self.walkable_solution)

    def _require_squares(self, what: str) -> None:
        """Raise ``MazeError`` unless each cell has four sides."""
        if self.tiling != SQUARE:
            raise MazeError(f"{what} needs square cells, but this is a "
                            f"{self.tiling} maze: use neighbours(), edges() "
                            "or path() instead")

    @property
    def geometry(self) -> Tiling:
        """The shapes and the places of the cells."""
        return geometry_of(self.tiling, self.width, self.height)

    @cached_property
    def graph(self) -> Graph:
        """The maze as a graph, whatever its tiling."""
        if self.tiling == SQUARE:
            return self.squares
        return Graph(self.geometry, self.walls, self.outside, self.mud_plane)

    @cached_property
    def squares(self) -> SquareGraph:
        """The graph of a maze of squares, which can do more than others."""
        self._require_squares("this")
        return SquareGraph(self.geometry, self.walls, self.outside,
                           self.mud_plane, self.tunnels, self.rooms)

    @cached_property
    def pattern(self) -> frozenset[Cell]:
        """The cells that are closed on all sides."""
        if self.tiling == SQUARE:
            return super().pattern
        return frozenset(self.geometry.cells).difference(self.cells())

    @cached_property
    def mud(self) -> frozenset[Cell]:
        """The cells that have mud."""
        return costs.cells_with_mud(self.graph)

    def cost(self, path: Iterable[Cell]) -> int:
        """Return the cost of some steps: 5 for one into mud, and otherwise 1.

        Args:
            path: The cells of a walk, its start included.

        Raises:
            MazeError: No passage leads from one of the cells to the next.
        """
        return costs.cost_of(self.graph, path)

    def dead_ends(self) -> list[Cell]:
        """Return the cells that have one passage, row after row."""
        ways = self.graph.all_ways()
        return self.graph.cells_at(cell for cell, steps in enumerate(ways)
                                   if len(steps) == 1)

    def doors(self, room: Room) -> list[tuple[Cell, Cell]]:
        """Return the passages out of a room, each with the inner cell first.

        Args:
            room: One of ``rooms``.

        Raises:
            MazeError: The maze has no such room.
        """
        is_a_room = isinstance(room, (tuple, list)) and (
            tuple(room) in self.rooms)
        if not is_a_room:
            raise arguments.wrong("room", "one of the maze's rooms", room)
        left, top, width, height = room
        inside = [(x, y) for y in range(top, top + height)
                  for x in range(left, left + width)]
        return [(cell, other) for cell in inside
                for other in self.neighbours(cell) if other not in inside]

    def index_of(self, cell: Cell) -> int:
        """Return the index of a cell in ``walls``.

        Args:
            cell: ``(x, y)``.

        Raises:
            MazeError: ``cell`` is not a cell of this maze.
        """
        return self.graph.index_of(cell)

    def cell_at(self, index: int) -> Cell:
        """Return the cell at an index of ``walls``.

        Args:
            index: The cell's index, which is ``y * width + x``.

        Raises:
            MazeError: The index is out of range.
        """
        return self.graph.cell_at(index)

    def centre(self, cell: Cell) -> tuple[float, float]:
        """Return the middle of a cell. Neighbours are about 1 apart.

        Args:
            cell: Any cell of the maze.
        """
        return self.graph.centre(cell)

    def corners(self, cell: Cell) -> list[tuple[float, float]]:
        """Return the corners of a cell, clockwise with ``y`` growing downward.

        Args:
            cell: Any cell of the maze.
        """
        return self.graph.corners(cell)

    def cells(self) -> list[Cell]:
        """Return the cells that are not fully closed, row after row."""
        return self.graph.cells()

    def edges(self) -> list[tuple[Cell, Cell]]:
        """Return each passage once, as the pair of cells that it joins."""
        return self.graph.edges()

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the cells reachable in one step, in the order N, E, S, W.

        Args:
            cell: Where to step from.

        Raises:
            MazeError: ``cell`` is not a cell of this maze.
        """
        if self._is_plain:
            return super().neighbours(cell)
        return self.graph.neighbours(cell)

    def step(self, cell: Cell, direction: str | int) -> Cell | None:
        """Return the next cell in a direction, or None if a wall blocks it.

        Args:
            cell: Where to step from.
            direction: A letter of ``N E S W``, or a constant such as ``EAST``.

        Raises:
            MazeError: The cell or the direction is wrong.
        """
        self._require_squares("step()")
        return self.squares.step(cell, direction)

    def route(self, start: Cell, goal: Cell, avoid: Iterable[Cell] = (),
              closed: Iterable[tuple[Cell, Cell]] = ()) -> list[Cell]:
        """Return the cells of a shortest path between two cells.

        Args:
            start: The first cell of the path.
            goal: The last cell of the path.
            avoid: Cells that the path must not enter.
            closed: Passages that the path must not take in either direction,
                such as doors that are still locked. Each is a pair of cells.

        Returns:
            The cells, including both ends. The list is empty if there is no
            path.

        Raises:
            MazeError: One of the cells is not in this maze, or no passage
                joins a pair of ``closed``.
        """
        avoid = arguments.collection("avoid", avoid)
        if isinstance(closed, (tuple, list, set, frozenset)) and not closed:
            return self.graph.route(start, goal, avoid)  # This one is quicker.
        return routes.route(self.graph, start, goal, avoid, closed)

    def nearest(self, start: Cell, goals: Iterable[Cell],
                avoid: Iterable[Cell] = (),
                closed: Iterable[tuple[Cell, Cell]] = ()) -> list[Cell]:
        """Return the cells of a shortest path to the nearest of many goals.

        It takes one search. If several goals are equally near, the maze
        decides between them, and their order does not matter.

        Args:
            start: The first cell of the path. It may be a goal itself.
            goals: The cells at which the path may end. A set of more than
                1000 cells is used as it is, without a check of each cell.
            avoid: Cells that the path must not enter.
            closed: Passages that the path must not take in either direction.
                Each is a pair of cells.

        Returns:
            The cells, including both ends, so the last one is the goal. The
            list is empty if no goal can be reached.

        Raises:
            MazeError: One of the cells is not in this maze, or no passage
                joins a pair of ``closed``.
        """
        return routes.nearest(self.graph, start, goals, avoid, closed)

    def distances(self, start: Cell,
                  progress: Progress | None = None) -> Sequence[int]:
        """Return the number of steps from one cell to every cell.

        Args:
            start: The cell to measure from.
            progress: A callback that receives the fraction done, from 0 to 1.

        Returns:
            One distance per cell, indexed like ``walls``. A cell that cannot
            be reached has -1.

        Raises:
            MazeError: ``start`` is not a cell of this maze.
        """
        return self.graph.distances(start, progress or ignore)

    def tiles(self) -> list[list[int]]:
        """Return ``2 * height + 1`` rows of 1 for solid and 0 for floor.

        Cell ``x, y`` is ``tiles[2 * y + 1][2 * x + 1]``.
        """
        self._require_squares("tiles()")
        return self.squares.tiles()

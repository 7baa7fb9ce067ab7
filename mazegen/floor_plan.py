"""The cells and walls of a maze, and what a game may ask about them.

Of this, the subject needs only the fields and ``grid``. Each other method
hands its question to the maze's graph, which is a bonus.
"""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property

from mazegen import arguments, bonuses, planes
from mazegen.errors import MazeError
from mazegen.progress import Progress, ignore
from mazegen.walls import Cell

SQUARE = "square"
"""The default tiling, which is the only one that the subject has."""

Room = tuple[int, int, int, int]
"""The ``x`` and ``y`` of a room's top left cell, its width and its height."""


@dataclass(frozen=True, eq=False)
class FloorPlan:
    """A grid of cells with walls. ``Maze`` adds the ends and the solution.

    Attributes:
        width: The number of cells in a row.
        height: The number of rows.
        walls: One byte per cell, row after row; see ``mazegen.walls``.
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

    width: int
    height: int
    walls: bytes = field(repr=False)
    _: KW_ONLY
    tiling: str = field(default=SQUARE, repr=False)
    outside: bytes | None = field(default=None, repr=False)
    house: frozenset[Cell] = field(default=frozenset(), repr=False)
    spawn: Cell | None = field(default=None, repr=False)
    tunnels: tuple[int, ...] = field(default=(), repr=False)
    rooms: tuple[Room, ...] = field(default=(), repr=False)
    mud_plane: bytes | None = field(default=None, repr=False)
    letter_gaps: frozenset[Cell] = field(default=frozenset(), repr=False)

    def __post_init__(self) -> None:
        """Check the size, and that ``walls`` has one byte for each cell."""
        arguments.side("width", self.width)
        arguments.side("height", self.height)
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
        return tuple(tuple(row) for row in planes.rows(self.walls, self.width))

    def _require_squares(self, what: str) -> None:
        """Raise ``MazeError`` unless each cell has four sides."""
        if self.tiling != SQUARE:
            raise MazeError(f"{what} needs square cells, but this is a "
                            f"{self.tiling} maze: use neighbours(), edges() "
                            "or path() instead")

    @property
    def geometry(self) -> "bonuses.tiling.Tiling":
        """The shapes and the places of the cells."""
        return bonuses.tiling_table.geometry_of(self.tiling, self.width,
                                                self.height)

    @cached_property
    def graph(self) -> "bonuses.graph.Graph":
        """The maze as a graph, whatever its tiling."""
        if self.tiling == SQUARE:
            return self.squares
        return bonuses.graph.Graph(self)

    @cached_property
    def squares(self) -> "bonuses.square_graph.SquareGraph":
        """The graph of a maze of squares, which can do more than others."""
        self._require_squares("this")
        return bonuses.square_graph.SquareGraph(self)

    @cached_property
    def pattern(self) -> frozenset[Cell]:
        """The cells that are closed on all sides."""
        return self.graph.closed_cells()

    @cached_property
    def mud(self) -> frozenset[Cell]:
        """The cells that have mud."""
        return bonuses.costs.cells_with_mud(self.graph)

    def cost(self, path: Iterable[Cell]) -> int:
        """Return the cost of some steps: 5 for one into mud, and otherwise 1.

        Args:
            path: The cells of a walk, its start included.

        Raises:
            MazeError: No passage leads from one of the cells to the next.
        """
        return bonuses.costs.cost_of(self.graph, path)

    def dead_ends(self) -> list[Cell]:
        """Return the cells that have one passage, row after row."""
        return bonuses.places.dead_ends(self)

    def doors(self, room: Room) -> list[tuple[Cell, Cell]]:
        """Return the passages out of a room, each with the inner cell first.

        Args:
            room: One of ``rooms``.

        Raises:
            MazeError: The maze has no such room.
        """
        return bonuses.places.doors(self, room)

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

    def route(self, start: Cell, goal: Cell,
              avoid: Iterable[Cell] = ()) -> list[Cell]:
        """Return the cells of a shortest path between two cells.

        Args:
            start: The first cell of the path.
            goal: The last cell of the path.
            avoid: Cells that the path must not enter.

        Returns:
            The cells, including both ends. The list is empty if there is no
            path.

        Raises:
            MazeError: One of the cells is not in this maze.
        """
        if not isinstance(avoid, Iterable):
            raise arguments.wrong("avoid", "a collection of cells", avoid)
        return self.graph.route(start, goal, avoid)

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

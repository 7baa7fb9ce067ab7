"""The cells and walls of a maze, and the ways to move among them."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from itertools import accumulate, compress, count, pairwise, product
from typing import Any

from mazegen import arguments, planes, search
from mazegen.bonus.graphs.graph_search import Steps
from mazegen.bonus.tilings.tiling import Tiling
from mazegen.bonus.tilings.tiling_table import SQUARE, geometry_of
from mazegen.errors import MazeError, quoted
from mazegen.progress import Progress, ignore
from mazegen.walls import (
    EAST, IS_CLOSED, IS_OPEN, SIDES, SOUTH, TUNNEL_EAST, TUNNEL_WEST, WEST,
    Cell, Room, SoundWalls, agreed_walls, open_corners, ways_through,
)

_HAS_EAST = planes.table(lambda walls: bool(walls & EAST))
_HAS_SOUTH = planes.table(lambda walls: bool(walls & SOUTH))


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

    def __post_init__(self) -> None:
        """Check the size, and that ``walls`` has one byte for each cell."""
        arguments.side("width", self.width)
        arguments.side("height", self.height)
        cells = self.geometry.size
        if not isinstance(self.walls, bytes) or len(self.walls) != cells:
            raise MazeError(f"walls must be {cells} bytes", "walls")

    def __contains__(self, cell: Cell) -> bool:
        """Tell whether a cell is inside the grid."""
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    @property
    def geometry(self) -> Tiling:
        """The shapes and the places of the cells."""
        return geometry_of(self.tiling, self.width, self.height)

    @cached_property
    def grid(self) -> tuple[tuple[int, ...], ...]:
        """The wall bits, as ``grid[y][x]``."""
        return tuple(map(tuple, planes.rows(self.walls, self.width)))

    @cached_property
    def pattern(self) -> frozenset[Cell]:
        """The cells that are closed on all four sides."""
        closed = compress(count(), self.walls.translate(IS_CLOSED))
        return frozenset(self._cells_at(closed))

    @cached_property
    def barriers(self) -> bytes:
        """The wall bits that block movement, one byte per cell.

        A side is blocked if it is on the border, or if either of the two cells
        that share it has a wall there.
        """
        if isinstance(self.walls, SoundWalls):
            return self.walls
        return agreed_walls(self.walls, self.width)

    @cached_property
    def walkable_walls(self) -> bytes:
        """The same as ``barriers``, but open at both ends of each tunnel."""
        return self._at_tunnels(WEST, EAST)

    @cached_property
    def _with_tunnels(self) -> bytes:
        """The same as ``barriers``, with the bits that mark tunnels."""
        return self._at_tunnels(TUNNEL_WEST, TUNNEL_EAST)

    def _at_tunnels(self, left: int, right: int) -> bytes:
        """Return the barriers with a bit flipped at each end of a tunnel."""
        if not self.tunnels:
            return self.barriers
        bits = bytearray(self.barriers)
        for y in self.tunnels:
            bits[y * self.width] ^= left
            bits[(y + 1) * self.width - 1] ^= right
        return bytes(bits)

    def index_of(self, cell: Cell) -> int:
        """Return the index of a cell in ``walls``.

        Args:
            cell: ``(x, y)``.

        Raises:
            MazeError: ``cell`` is not a cell of this maze.
        """
        x, y = arguments.cell("cell", cell, self.width, self.height)
        return y * self.width + x

    def cell_at(self, index: int) -> Cell:
        """Return the cell at an index of ``walls``.

        Args:
            index: The cell's index, which is ``y * width + x``.

        Raises:
            MazeError: The index is out of range.
        """
        if not 0 <= index < len(self.walls):
            raise MazeError(f"no cell has index {quoted(index)}", "index")
        return self.geometry.cell(index)

    def checked(self, name: str, cell: object) -> Cell:
        """Return an argument as a cell of this maze.

        Args:
            name: The argument's name, for the error message.
            cell: Its value.

        Raises:
            MazeError: The value is not a cell of this maze.
        """
        return arguments.cell(name, cell, self.width, self.height)

    def centre(self, cell: Cell) -> tuple[float, float]:
        """Return the middle of a cell. Neighbours are about 1 apart.

        Args:
            cell: Any cell of the maze.
        """
        point = self.geometry.centre(self.checked("cell", cell))
        return point.real, point.imag

    def corners(self, cell: Cell) -> list[tuple[float, float]]:
        """Return the corners of a cell, clockwise with ``y`` growing downward.

        Args:
            cell: Any cell of the maze.
        """
        return [(point.real, point.imag)
                for point in self.geometry.corners(self.checked("cell", cell))]

    def cells(self) -> list[Cell]:
        """Return the cells that are not fully closed, row after row."""
        return self._cells_at(compress(count(), self.walls.translate(IS_OPEN)))

    def edges(self) -> list[tuple[Cell, Cell]]:
        """Return each passage once, as the pair of cells that it joins."""
        cells = product(range(self.height), range(self.width))
        return [((x, y), beyond) for (y, x), bits in zip(cells, self.barriers)
                for wall, beyond in ((EAST, (x + 1, y)), (SOUTH, (x, y + 1)))
                if not bits & wall] + [
            ((0, y), (self.width - 1, y)) for y in self.tunnels]

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the cells reachable in one step, in the order N, E, S, W.

        Args:
            cell: Where to step from.

        Raises:
            MazeError: ``cell`` is not a cell of this maze.
        """
        barriers = self.walkable_walls[self.index_of(cell)]
        return [((cell[0] + side.dx) % self.width, cell[1] + side.dy)
                for side in SIDES if not barriers & side.wall]

    def step(self, cell: Cell, direction: str | int) -> Cell | None:
        """Return the next cell in a direction, or None if a wall blocks it.

        Args:
            cell: Where to step from.
            direction: A letter of ``N E S W``, or a constant such as ``EAST``.

        Raises:
            MazeError: The cell or the direction is wrong.
        """
        side = arguments.direction("direction", direction)
        if self.walkable_walls[self.index_of(cell)] & side.wall:
            return None
        return (cell[0] + side.dx) % self.width, cell[1] + side.dy

    def is_inner_wall(self, cell: Cell, side: str | int) -> bool:
        """Return whether a cell's side lies between two cells of the maze.

        Args:
            cell: The cell on either side of the wall.
            side: A letter of ``N E S W``, or a constant such as ``EAST``.
        """
        step = arguments.direction("side", side)
        return all(each in self and not (self.outside and self.outside[
            self.index_of(each)]) for each in (
                cell, (cell[0] + step.dx, cell[1] + step.dy)))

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
        letters = search.shortest_path(
            self._with_tunnels, self.width, self.index_of(start),
            self.index_of(goal), avoid=map(self.index_of, avoid))
        return [] if letters is None else self.cells_along(start, letters)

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
        return search.distances(self._with_tunnels, self.width,
                               self.index_of(start), progress or ignore)

    def tiles(self) -> list[list[int]]:
        """Return ``2 * height + 1`` rows of 1 for solid and 0 for floor.

        Cell ``x, y`` is ``tiles[2 * y + 1][2 * x + 1]``.
        """
        rows = [[1] * (2 * self.width + 1) for _ in range(2 * self.height + 1)]
        for y in range(self.height):
            row = slice(y * self.width, (y + 1) * self.width)
            rows[2 * y + 1][1::2] = self.walls[row].translate(IS_CLOSED)
            rows[2 * y + 1][2::2] = self.barriers[row].translate(_HAS_EAST)
            rows[2 * y + 2][1::2] = self.barriers[row].translate(_HAS_SOUTH)
        for x, y in open_corners(self.rooms, self.barriers, self.width):
            rows[2 * y][2 * x] = 0
        for y in self.tunnels:
            rows[2 * y + 1][0] = rows[2 * y + 1][-1] = 0
        return rows

    def ways(self) -> list[Steps]:
        """Return a new list with the steps that lead out of each cell.

        A step is what a move adds to a cell's index. A cell's steps are in
        clockwise order, and they do not include tunnels.
        """
        return ways_through(self.barriers, self.width)

    def sides(self, index: int) -> Steps:
        """Return the step across each side of a cell; 0 at the border.

        Args:
            index: The cell's index.
        """
        return self.geometry.sides(self.cell_at(index))

    def distances_without_walls(self, index: int) -> Sequence[int]:
        """Return each cell's steps from one cell, if no wall were in the way.

        Args:
            index: That cell's index.
        """
        x, y = self.cell_at(index)
        upward = array("H", range(self.width + self.height))
        result = array("H")
        for rows in (abs(row - y) for row in range(self.height)):
            result += upward[rows + x:rows:-1]
            result += upward[rows:rows + self.width - x]
        return result

    def letters_along(self, path: Sequence[int]) -> str:
        """Return the letter of each step of a walk.

        Args:
            path: The indexes of the walk's cells.
        """
        # In a maze of one column, a step of 1 leads south and not east.
        letters = {1: "E", -1: "W", self.width: "S", -self.width: "N"}
        return "".join([letters[after - cell]
                        for cell, after in pairwise(path)])

    def cells_along(self, start: Cell, letters: str) -> list[Cell]:
        """Return the cells of a walk, its start included.

        Args:
            start: The first cell of the walk.
            letters: The steps, as ``N E S W``. No step may cross a wall.
        """
        return self._cells_at(self.indexes_along(start, letters))

    def _cells_at(self, indexes: Iterable[int]) -> list[Cell]:
        """Return the cells at many indexes."""
        width = self.width
        return [(index % width, index // width) for index in indexes]

    def indexes_along(self, start: Cell, letters: str) -> Iterator[int]:
        """Return the indexes of the cells of a walk, its start included.

        Args:
            start: The first cell of the walk.
            letters: The steps, as ``N E S W``. No step may cross a wall.
        """
        steps = search.steps_by_letter(self.width)
        return accumulate(map(steps.__getitem__, letters.encode()),
                          initial=self.index_of(start))


def extras(maze: FloorPlan) -> dict[str, Any]:
    """Return, for JSON, the parts of a maze that a hex file leaves out."""
    parts: dict[str, Any] = {}
    if maze.spawn:
        parts.update(house=sorted(map(list, maze.house)),
                     spawn=list(maze.spawn), tunnels=list(maze.tunnels))
    if maze.rooms:
        parts.update(rooms=list(map(list, maze.rooms)))
    if maze.outside:
        parts.update(outside=list(map(list, planes.rows(maze.outside,
                                                        maze.width))))
    return parts

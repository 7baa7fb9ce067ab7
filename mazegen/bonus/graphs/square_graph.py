"""A maze of plain squares as a graph: the special case, which is quicker."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise, product

from mazegen.bonus import arguments, planes
from mazegen.bonus.graphs import square_search
from mazegen.bonus.graphs.graph import Graph
from mazegen.bonus.graphs.graph_search import Steps
from mazegen.bonus.graphs.square_search import TUNNEL_EAST, TUNNEL_WEST
from mazegen.bonus.graphs.wall_planes import (
    IS_CLOSED, IS_OPEN, SoundWalls, agreed_walls, ways_through,
)
from mazegen.bonus.levels.corners import Room, open_corners
from mazegen.bonus.tilings.tiling import Tiling
from mazegen.progress import Progress
from mazegen.walls import EAST, SIDES, SOUTH, WEST, Cell

_HAS_EAST = planes.table(lambda walls: bool(walls & EAST))
_HAS_SOUTH = planes.table(lambda walls: bool(walls & SOUTH))


class SquareGraph(Graph):
    """A graph whose cells have four sides, with the letters ``N E S W``.

    It does all that any graph does by reading the wall bits directly. It also
    has what needs four sides, such as ``step`` and ``tiles``.
    """

    def __init__(self, geometry: Tiling, walls: bytes, outside: bytes | None,
                 mud_plane: bytes | None, tunnels: tuple[int, ...],
                 rooms: tuple[Room, ...]) -> None:
        """Take the cells and the walls of a maze of squares."""
        super().__init__(geometry, walls, outside, mud_plane)
        self.tunnels, self.rooms = tunnels, rooms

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

    @cached_property
    def _ways_by_bits(self) -> list[Steps]:
        """The steps that each value of ``_with_tunnels`` allows."""
        return [tuple(step for step, _ in moves)
                for moves in square_search.ways_out(self.width)]

    def _at_tunnels(self, left: int, right: int) -> bytes:
        """Return the barriers with a bit flipped at each end of a tunnel."""
        if not self.tunnels:
            return self.barriers
        bits = bytearray(self.barriers)
        for y in self.tunnels:
            bits[y * self.width] ^= left
            bits[(y + 1) * self.width - 1] ^= right
        return bytes(bits)

    def __contains__(self, cell: Cell) -> bool:
        """Tell whether a cell is inside the grid."""
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def index_of(self, cell: Cell) -> int:
        """Return the index of a cell in ``walls``."""
        x, y = arguments.cell("cell", cell, self.width, self.height)
        return y * self.width + x

    def checked(self, name: str, cell: object) -> Cell:
        """Return an argument as a cell of this maze."""
        return arguments.cell(name, cell, self.width, self.height)

    def open_cells(self) -> bytes:
        """Return 1 for each cell that is not fully closed, and otherwise 0."""
        return self.walls.translate(IS_OPEN)

    def edges(self) -> list[tuple[Cell, Cell]]:
        """Return each passage once, as the pair of cells that it joins."""
        cells = product(range(self.height), range(self.width))
        return [((x, y), beyond) for (y, x), bits in zip(cells, self.barriers)
                for wall, beyond in ((EAST, (x + 1, y)), (SOUTH, (x, y + 1)))
                if not bits & wall] + [
            ((0, y), (self.width - 1, y)) for y in self.tunnels]

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the cells reachable in one step, in the order N, E, S, W."""
        barriers = self.walkable_walls[self.index_of(cell)]
        return [((cell[0] + side.dx) % self.width, cell[1] + side.dy)
                for side in SIDES if not barriers & side.wall]

    def step(self, cell: Cell, direction: str | int) -> Cell | None:
        """Return the next cell in a direction, or None if a wall blocks it."""
        side = arguments.direction("direction", direction)
        if self.walkable_walls[self.index_of(cell)] & side.wall:
            return None
        return (cell[0] + side.dx) % self.width, cell[1] + side.dy

    def beyond(self, cell: Cell, side: int) -> Cell | None:
        """Return the cell across a side's number, unless a wall is there."""
        return self.step(cell, SIDES[side].letter)

    def route(self, start: Cell, goal: Cell,
              avoid: Iterable[Cell]) -> list[Cell]:
        """Return the cells of a shortest path; none if there is no path."""
        letters = square_search.route(
            self._with_tunnels, self.width, self.index_of(start),
            self.index_of(goal), list(map(self.index_of, avoid)))
        return [] if letters is None else self.cells_along(start, letters)

    def solve(self, start: Cell, goal: Cell, progress: Progress) -> str:
        """Return the letters of a shortest path that takes no tunnel."""
        return square_search.solution(
            self.barriers, self.width, self.index_of(start),
            self.index_of(goal), progress) or ""

    def distances(self, start: Cell, progress: Progress) -> Sequence[int]:
        """Return the number of steps from one cell to every cell."""
        return square_search.distances(self._with_tunnels, self.width,
                                       self.index_of(start), progress)

    def walkable(self, start: Cell, letters: str) -> str:
        """Return a walk's letters, up to its first step that is blocked."""
        barriers, index = self.barriers, self.index_of(start)
        moves = {side.letter: (side.wall, side.step(self.width))
                 for side in SIDES}
        for taken, letter in enumerate(letters):
            if letter not in moves or barriers[index] & moves[letter][0]:
                return letters[:taken]
            index += moves[letter][1]
        return letters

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

    def all_ways(self) -> list[Steps]:
        """Return the same as ``ways``, with the steps through tunnels too."""
        ways, across = self.ways(), self.width - 1
        for y in self.tunnels:
            ways[y * self.width] += (across,)
            ways[y * self.width + across] += (-across,)
        return ways

    def ways_at(self, index: int) -> Steps:
        """Return the steps out of one cell, those through tunnels too."""
        return self._ways_by_bits[self._with_tunnels[index]]

    def distances_without_walls(self, index: int) -> Sequence[int]:
        """Return each cell's steps from one cell, if there were no walls."""
        x, y = self.cell_at(index)
        upward = array("H", range(self.width + self.height))
        result = array("H")
        for rows in (abs(row - y) for row in range(self.height)):
            result += upward[rows + x:rows:-1]
            result += upward[rows:rows + self.width - x]
        return result

    def letters_along(self, path: Sequence[int]) -> str:
        """Return the letter of each step of a walk."""
        # In a maze of one column, a step of 1 leads south and not east.
        letters = {1: "E", -1: "W", self.width: "S", -self.width: "N"}
        return "".join([letters[after - cell]
                        for cell, after in pairwise(path)])

    def cells_at(self, indexes: Iterable[int]) -> list[Cell]:
        """Return the cells at many indexes."""
        width = self.width
        return [(index % width, index // width) for index in indexes]

    def indexes_along(self, start: Cell, letters: str) -> Iterator[int]:
        """Return the indexes of the cells of a walk, its start included."""
        steps = square_search.steps_with_tunnels(self.width)
        return accumulate(map(steps.__getitem__, letters.encode()),
                          initial=self.index_of(start))

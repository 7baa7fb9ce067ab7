"""A maze of any tiling as a graph: its cells, and the ways between them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, count

from mazegen.bonus import arguments
from mazegen.bonus.graphs import graph_search
from mazegen.bonus.graphs.graph_search import Steps
from mazegen.bonus.tilings.tiling import IS_USED, Tiling
from mazegen.errors import MazeError, quoted
from mazegen.progress import Progress
from mazegen.walls import Cell, label


class Graph:
    """The cells and passages of a maze. ``FloorPlan`` explains the methods.

    ``walls`` is as the module ``tiling`` describes it, and the letter of a
    step is the number of the side that it crosses.
    """

    def __init__(self, geometry: Tiling, walls: bytes, outside: bytes | None,
                 mud_plane: bytes | None) -> None:
        """Take the values of a maze.

        The maze keeps its graph. If the graph kept the maze too, their memory
        would not be freed as soon as the maze is dropped.
        """
        self.width, self.height = geometry.width, geometry.height
        self.walls, self.geometry = walls, geometry
        self.outside, self.mud_plane = outside, mud_plane

    @cached_property
    def _ways(self) -> list[Steps]:
        """The steps that lead out of each cell."""
        return self.geometry.ways(self.walls)

    def __contains__(self, cell: Cell) -> bool:
        """Tell whether a pair of numbers is a cell."""
        return cell in self.geometry

    def index_of(self, cell: Cell) -> int:
        """Return the index of a cell in ``walls``."""
        return self.geometry.index(self.checked("cell", cell))

    def cell_at(self, index: int) -> Cell:
        """Return the cell at an index of ``walls``."""
        if not 0 <= index < len(self.walls):
            raise MazeError(f"no cell has index {quoted(index)}", "index")
        return self.geometry.cell(index)

    def checked(self, name: str, cell: object) -> Cell:
        """Return an argument as a cell of this maze."""
        return arguments.cell_of(name, cell, self.geometry)

    def check_passage(self, name: str, cell: Cell, other: Cell) -> None:
        """Refuse an argument that has two cells with no passage between."""
        if other not in self.neighbours(cell):
            raise MazeError(f"no passage leads from {label(cell)} to "
                            f"{label(other)}", name)

    def passage(self, name: str, value: object) -> tuple[Cell, Cell]:
        """Return an argument as the two cells of a passage of this maze."""
        match value:
            case [[_, _] as first, [_, _] as second]:
                cell = self.checked(name, first)
                other = self.checked(name, second)
                self.check_passage(name, cell, other)
                return cell, other
        raise MazeError(f"{name}: a passage must be a pair of cells, not "
                        + quoted(value), name)

    def centre(self, cell: Cell) -> tuple[float, float]:
        """Return the middle of a cell. Neighbours are about 1 apart."""
        point = self.geometry.centre(self.checked("cell", cell))
        return point.real, point.imag

    def corners(self, cell: Cell) -> list[tuple[float, float]]:
        """Return the corners of a cell, clockwise."""
        return [(point.real, point.imag)
                for point in self.geometry.corners(self.checked("cell", cell))]

    def open_cells(self) -> bytes:
        """Return 1 for each cell that is not fully closed, and otherwise 0."""
        return self.walls.translate(IS_USED)

    def cells(self) -> list[Cell]:
        """Return the cells that are not fully closed, row after row."""
        return self.cells_at(compress(count(), self.open_cells()))

    def edges(self) -> list[tuple[Cell, Cell]]:
        """Return each passage once, as the pair of cells that it joins."""
        cells = self.geometry.cells
        return [(cells[index], cells[index + step])
                for index, steps in enumerate(self._ways)
                for step in steps if step > 0]

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the cells that one step reaches, clockwise."""
        index = self.index_of(cell)
        return [self.cell_at(index + step) for step in self._ways[index]]

    def beyond(self, cell: Cell, side: int) -> Cell | None:
        """Return the cell across a side's number, unless a wall is there."""
        if (self.walls[self.index_of(cell)] >> side) & 1:
            return None
        return self.geometry.neighbours(cell)[side]

    def why_fixed(self, cell: Cell, other: Cell) -> str | None:
        """Say why the wall between two neighbours must not change, if so."""
        for each in cell, other:
            if each not in self or (self.outside
                                    and self.outside[self.index_of(each)]):
                return "the border stays closed"
            if self.geometry.is_bridge(self.walls, each):
                return "a bridge stays as it is"
        return None

    def route(self, start: Cell, goal: Cell,
              avoid: Iterable[Cell]) -> list[Cell]:
        """Return the cells of a shortest path; none if there is no path."""
        return self.cells_at(graph_search.shortest_path(
            self._ways, self.index_of(start), self.index_of(goal),
            map(self.index_of, avoid)))

    def solve(self, start: Cell, goal: Cell, progress: Progress) -> str:
        """Return the letters of a shortest path; none if there is no path."""
        return self.letters_along(graph_search.shortest_path(
            self._ways, self.index_of(start), self.index_of(goal)))

    def walkable(self, start: Cell, letters: str) -> str:
        """Return a walk's letters, whose reader has cut off any fault."""
        return letters

    def distances(self, start: Cell, progress: Progress) -> Sequence[int]:
        """Return the number of steps from one cell to every cell."""
        return graph_search.distances(self._ways, self.index_of(start))

    def ways(self) -> list[Steps]:
        """Return a new list with the steps that lead out of each cell."""
        return self._ways.copy()

    def all_ways(self) -> list[Steps]:
        """Return the same as ``ways``, with the steps through tunnels too."""
        return self.ways()

    def ways_at(self, index: int) -> Steps:
        """Return the steps out of one cell, those through tunnels too."""
        return self._ways[index]

    def sides(self, index: int) -> Steps:
        """Return the step across each side of a cell; 0 at the border."""
        return self.geometry.sides(self.cell_at(index))

    def distances_without_walls(self, index: int) -> Sequence[int]:
        """Return each cell's steps from one cell, if there were no walls."""
        return graph_search.distances(self.geometry.steps, index)

    def letters_along(self, path: Sequence[int]) -> str:
        """Return the letter of each step of a walk."""
        return self.geometry.letters(path)

    def cells_along(self, start: Cell, letters: str) -> list[Cell]:
        """Return the cells of a walk, its start included."""
        return self.cells_at(self.indexes_along(start, letters))

    def cells_at(self, indexes: Iterable[int]) -> list[Cell]:
        """Return the cells at many indexes."""
        return list(map(self.geometry.cells.__getitem__, indexes))

    def indexes_along(self, start: Cell, letters: str) -> Iterator[int]:
        """Yield the indexes of the cells of a walk, its start included."""
        index, steps = self.index_of(start), self.geometry.steps
        yield index
        for side in map(int, letters):
            yield (index := index + steps[index][side])

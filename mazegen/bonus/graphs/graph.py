"""The cells and walls of a maze whose cells are not plain squares."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress
from typing import NoReturn

from mazegen import arguments
from mazegen.bonus.graphs import graph_search
from mazegen.bonus.graphs.graph_search import Steps
from mazegen.bonus.tilings.tiling import IS_USED
from mazegen.errors import MazeError
from mazegen.floor_plan import FloorPlan
from mazegen.progress import Progress
from mazegen.walls import Cell


class TiledPlan(FloorPlan):
    """A floor plan of any tiling. ``FloorPlan`` explains the methods.

    ``walls`` is as in ``mazegen.bonus.tilings.tiling``, and the letter of a step is
    the number of the side that it crosses.
    """

    def _needs_squares(self, what: str) -> NoReturn:
        """Refuse something that only makes sense with four sides."""
        raise MazeError(f"{what} needs square cells, but this is a "
                        f"{self.tiling} maze: use neighbours(), edges() or "
                        "path() instead")

    @cached_property
    def grid(self) -> NoReturn:
        """Raise ``MazeError``, because the cells form no grid of squares."""
        self._needs_squares("grid")

    def is_inner_wall(self, cell: Cell, side: str | int) -> NoReturn:
        """Raise ``MazeError``, because the sides are not N, E, S and W."""
        self._needs_squares("changing a wall")

    def step(self, cell: Cell, direction: str | int) -> NoReturn:
        """Raise ``MazeError``, because the sides are not N, E, S and W."""
        self._needs_squares("step()")

    def tiles(self) -> NoReturn:
        """Raise ``MazeError``, because tiles are squares."""
        self._needs_squares("tiles()")

    @cached_property
    def _ways(self) -> list[Steps]:
        """The steps that lead out of each cell."""
        return self.geometry.ways(self.walls)

    @cached_property
    def pattern(self) -> frozenset[Cell]:
        """The cells that are closed on all sides."""
        return frozenset(self.geometry.cells).difference(self.cells())

    def __contains__(self, cell: Cell) -> bool:
        """Tell whether a pair of numbers is a cell."""
        return cell in self.geometry

    def index_of(self, cell: Cell) -> int:
        """Return the index of a cell in ``walls``."""
        return self.geometry.index(self.checked("cell", cell))

    def checked(self, name: str, cell: object) -> Cell:
        """Return an argument as a cell of this maze."""
        return arguments.cell_of(name, cell, self.geometry)

    def cells(self) -> list[Cell]:
        """Return the cells that are not fully closed, row after row."""
        return list(compress(self.geometry.cells,
                             self.walls.translate(IS_USED)))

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

    def route(self, start: Cell, goal: Cell,
              avoid: Iterable[Cell] = ()) -> list[Cell]:
        """Return the cells of a shortest path; none if there is no path."""
        if not isinstance(avoid, Iterable):
            raise arguments.wrong("avoid", "a collection of cells", avoid)
        return self._cells_at(graph_search.shortest_path(
            self._ways, self.index_of(start), self.index_of(goal),
            map(self.index_of, avoid)))

    def distances(self, start: Cell,
                  progress: Progress | None = None) -> Sequence[int]:
        """Return the number of steps from one cell to every cell."""
        return graph_search.distances(self._ways, self.index_of(start))

    def ways(self) -> list[Steps]:
        """Return a new list with the steps that lead out of each cell."""
        return self._ways.copy()

    def distances_without_walls(self, index: int) -> Sequence[int]:
        """Return each cell's steps from one cell, if there were no walls."""
        return graph_search.distances(self.geometry.steps, index)

    def letters_along(self, path: Sequence[int]) -> str:
        """Return the letter of each step of a walk."""
        return self.geometry.letters(path)

    def _cells_at(self, indexes: Iterable[int]) -> list[Cell]:
        """Return the cells at many indexes."""
        return list(map(self.geometry.cells.__getitem__, indexes))

    def indexes_along(self, start: Cell, letters: str) -> Iterator[int]:
        """Yield the indexes of the cells of a walk, its start included."""
        index, steps = self.index_of(start), self.geometry.steps
        yield index
        for side in map(int, letters):
            yield (index := index + steps[index][side])

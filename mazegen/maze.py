"""The maze as a plain, immutable value."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, compress, count
from typing import TypeVar

from mazegen import arguments, hexfile, planes, solver
from mazegen.carving import Timeline
from mazegen.errors import MazeError
from mazegen.progress import Progress, ignore
from mazegen.walls import CLOSED, IS_CLOSED, SIDES, Cell, seen_from_neighbours

_Self = TypeVar("_Self", bound="Maze")


@dataclass(frozen=True)
class Maze:
    """Any maze that a file can state, faults and all.

    ``walls`` holds one byte a cell, row after row (see ``mazegen.walls``).
    What a file's footer lacks is None, or an empty ``solution``; a file never
    gives ``seed``, ``algorithm`` or ``timeline``. Mazes are equal when they
    would write the same file.
    """

    width: int
    height: int
    walls: bytes = field(repr=False)
    entry: Cell | None
    exit: Cell | None
    solution: str = field(repr=False)
    seed: int | None = field(default=None, compare=False)
    algorithm: str | None = field(default=None, compare=False)
    timeline: Timeline | None = field(default=None, compare=False, repr=False)

    @classmethod
    def from_text(cls: type[_Self], text: str | bytes,
                  name: str = "maze") -> _Self:
        """Read a maze file's contents; errors call it by ``name``."""
        return cls(*hexfile.parse(text, name))

    def to_text(self) -> str:
        """Return the contents of this maze's file."""
        return hexfile.render(hexfile.Contents(
            self.width, self.height, self.walls, self.entry, self.exit,
            self.solution))

    @cached_property
    def grid(self) -> tuple[tuple[int, ...], ...]:
        """The wall bits, as ``grid[y][x]``."""
        return tuple(tuple(self.walls[start:start + self.width])
                     for start in range(0, len(self.walls), self.width))

    @cached_property
    def pattern(self) -> frozenset[Cell]:
        """The cells that are closed on all four sides."""
        closed = compress(count(), self.walls.translate(IS_CLOSED))
        return frozenset(map(self.cell_at, closed))

    @cached_property
    def barriers(self) -> bytes:
        """The walls that stop a walker: the border's, and either cell's."""
        if self.timeline:  # Carved here, so its walls agree.
            return self.walls
        return planes.either(
            [self.walls, seen_from_neighbours(self.walls, self.width, CLOSED)])

    @cached_property
    def walkable_solution(self) -> str:
        """The solution, up to its first step that cannot be taken."""
        if self.timeline:
            return self.solution
        if self.entry is None or self.entry not in self:
            return ""
        barriers, index = self.barriers, self.index_of(self.entry)
        moves = {side.letter: (side.wall, side.step(self.width))
                 for side in SIDES}
        for taken, letter in enumerate(self.solution):
            if letter not in moves or barriers[index] & moves[letter][0]:
                return self.solution[:taken]
            index += moves[letter][1]
        return self.solution

    def __contains__(self, cell: Cell) -> bool:
        """Tell whether a cell is inside the maze."""
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def index_of(self, cell: Cell) -> int:
        """Return where in ``walls`` a cell is."""
        x, y = arguments.cell("cell", cell, self.width, self.height)
        return y * self.width + x

    def cell_at(self, index: int) -> Cell:
        """Return the cell at a place in ``walls``."""
        return index % self.width, index // self.width

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the cells one step away, in the order N, E, S, W."""
        barriers = self.barriers[self.index_of(cell)]
        return [(cell[0] + side.dx, cell[1] + side.dy)
                for side in SIDES if not barriers & side.wall]

    def path(self) -> list[Cell]:
        """Return the cells of the solution, entry and exit included."""
        if self.entry is None or self.entry not in self:
            return []
        steps = {side.letter: side.step(self.width) for side in SIDES}
        return list(map(self.cell_at, accumulate(
            map(steps.__getitem__, self.walkable_solution),
            initial=self.index_of(self.entry))))

    def distances(self, start: Cell,
                  progress: Progress = ignore) -> Sequence[int]:
        """Return the steps from a cell to each in ``walls``; -1 for no way."""
        return solver.distances(self.barriers, self.width,
                                self.index_of(start), progress)


@dataclass(frozen=True)
class GeneratedMaze(Maze):
    """A maze that is sure to have an entry and an exit."""

    entry: Cell
    exit: Cell

    def __post_init__(self) -> None:
        """Refuse a file that lacks either."""
        for name, cell in ("entry", self.entry), ("exit", self.exit):
            if cell is None or cell not in self:
                raise MazeError(f"the maze has no {name} inside its grid; "
                                "Maze.from_text reads such a file", name)

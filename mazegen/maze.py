"""The maze as a plain, immutable value."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from functools import cached_property
from itertools import accumulate, compress, count, islice, product
from operator import ne
from typing import TYPE_CHECKING, Any, TypeVar

from mazegen import arguments, paths, planes
from mazegen.errors import MazeError, Problem, quoted
from mazegen.progress import Progress, ignore
from mazegen.readers import hex_file
from mazegen.walls import (
    CLOSED, EAST, IS_CLOSED, IS_OPEN, SIDES, SOUTH, Cell, SoundWalls, label,
    seen_from_neighbours,
)

_Self = TypeVar("_Self", bound="Maze")
_TO_DIGIT = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")
_HAS_EAST = planes.table(lambda walls: bool(walls & EAST))
_HAS_SOUTH = planes.table(lambda walls: bool(walls & SOUTH))


@dataclass(frozen=True)
class Maze:
    """Any maze that a file can state, faults and all.

    Two are equal when they would write the same file.

    Attributes:
        width: Cells in a row.
        height: Rows.
        walls: One byte a cell, row after row; see ``mazegen.walls``.
        entry: Where the path starts; None if a file does not say.
        exit: Where the path ends; None if a file does not say.
        solution: The path, in the letters ``N E S W``.
        seed: What it was made from. A file never says this, nor the next two.
        algorithm: What carved it.
        perfect: Whether it was made without loops.
        outside: If it has a mask, one byte a cell: 0 inside, 1 in a hole, and
            2 beyond the edge.
        file_problems: What was wrong with its file, beyond these values.
    """

    width: int
    height: int
    walls: bytes = field(repr=False)
    entry: Cell | None
    exit: Cell | None
    solution: str = field(repr=False)
    _: KW_ONLY
    seed: int | None = None
    algorithm: str | None = None
    perfect: bool | None = None
    outside: bytes | None = field(default=None, repr=False)
    file_problems: tuple[Problem, ...] = field(default=(), repr=False)

    def __post_init__(self) -> None:
        """Refuse walls that do not fill the grid."""
        cells = (arguments.side("width", self.width)
                 * arguments.side("height", self.height))
        if not isinstance(self.walls, bytes) or len(self.walls) != cells:
            raise MazeError(f"walls must be {cells} bytes", "walls")

    def __eq__(self, other: object) -> bool:
        """Tell whether two mazes would write the same file."""
        return isinstance(other, Maze) and self._key() == other._key()

    def __hash__(self) -> int:
        """Hash what the file would say."""
        return hash(self._key())

    def __str__(self) -> str:
        """Return a drawing: ``#`` is solid, S the entry and E the exit."""
        rows = [["##" if solid else "  " for solid in row]
                for row in self.tiles()]
        for cell, mark in (self.entry, "S "), (self.exit, "E "):
            if cell and cell in self:
                rows[2 * cell[1] + 1][2 * cell[0] + 1] = mark
        return "\n".join(map("".join, rows))

    def __setstate__(self, state: dict[str, object]) -> None:
        """Unpickle, without the fields that only earlier releases had."""
        vars(self).update((each.name, state.get(each.name, each.default))
                          for each in fields(self))

    def __contains__(self, cell: Cell) -> bool:
        """Tell whether a cell is inside the grid."""
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    @classmethod
    def from_text(cls: type[_Self], text: str | bytes,
                  name: str = "maze") -> _Self:
        """Return the maze in a file's contents.

        Args:
            text: The contents, as this or another program writes them.
            name: What errors call the file.

        Raises:
            MazeError: The grid is ragged, not hex, or too large.
        """
        return cls(**hex_file.parse(text, name)._asdict())

    def to_text(self) -> str:
        """Return the contents of this maze's hex file."""
        digits = self.walls.translate(_TO_DIGIT).decode()
        lines = [digits[start:start + self.width]
                 for start in range(0, len(digits), self.width)]
        if self.entry or self.exit or self.solution:
            lines += ["", *(label(end) if end else "?,?"
                            for end in (self.entry, self.exit))]
        if self.solution:
            lines.append(self.solution)
        return "\n".join(lines) + "\n"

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
        if isinstance(self.walls, SoundWalls):
            return self.walls
        return planes.either(
            [self.walls, seen_from_neighbours(self.walls, self.width, CLOSED)])

    @cached_property
    def walkable_solution(self) -> str:
        """The solution, up to its first step that cannot be taken."""
        if not (self.entry and self.entry in self):
            return ""
        barriers, index = self.barriers, self.index_of(self.entry)
        moves = {side.letter: (side.wall, side.step(self.width))
                 for side in SIDES}
        for taken, letter in enumerate(self.solution):
            if letter not in moves or barriers[index] & moves[letter][0]:
                return self.solution[:taken]
            index += moves[letter][1]
        return self.solution

    @cached_property
    def effort(self) -> int:
        """The solution's steps, plus its turns, plus the forks on it.

        A rule of thumb for how hard the maze is. It was not tested on people.
        """
        letters = self.walkable_solution
        if not (self.entry and letters):
            return 0
        forks = sum(self.barriers[index].bit_count() <= 1 for index in islice(
            self.indexes_along(self.entry, letters[:-1]), 1, None))
        return len(letters) + sum(map(ne, letters, letters[1:])) + forks

    def index_of(self, cell: Cell) -> int:
        """Return where in ``walls`` a cell is.

        Args:
            cell: ``(x, y)``.

        Raises:
            MazeError: It is no cell of this maze.
        """
        x, y = arguments.cell("cell", cell, self.width, self.height)
        return y * self.width + x

    def cell_at(self, index: int) -> Cell:
        """Return the cell at a place in ``walls``.

        Args:
            index: The place.

        Raises:
            MazeError: There is no such place.
        """
        if not 0 <= index < len(self.walls):
            raise MazeError(f"no cell has index {quoted(index)}", "index")
        return index % self.width, index // self.width

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the cells one step away, in the order N, E, S, W.

        Args:
            cell: Where to step from.

        Raises:
            MazeError: It is no cell of this maze.
        """
        barriers = self.barriers[self.index_of(cell)]
        return [(cell[0] + side.dx, cell[1] + side.dy)
                for side in SIDES if not barriers & side.wall]

    def cells(self) -> list[Cell]:
        """Return the cells that are not fully closed, row after row."""
        return list(map(self.cell_at,
                        compress(count(), self.walls.translate(IS_OPEN))))

    def edges(self) -> list[tuple[Cell, Cell]]:
        """Return each passage once, as the pair of cells that it joins."""
        cells = product(range(self.height), range(self.width))
        return [((x, y), beyond) for (y, x), bits in zip(cells, self.barriers)
                for wall, beyond in ((EAST, (x + 1, y)), (SOUTH, (x, y + 1)))
                if not bits & wall]

    def step(self, cell: Cell, direction: str) -> Cell | None:
        """Return the cell beyond one side of a cell; None at a wall.

        Args:
            cell: Where to step from.
            direction: One of the letters ``N E S W``.

        Raises:
            MazeError: The cell or the direction is wrong.
        """
        for side in SIDES:
            if direction == side.letter:
                shut = self.barriers[self.index_of(cell)] & side.wall
                return None if shut else (cell[0] + side.dx, cell[1] + side.dy)
        raise arguments.wrong("direction", "N, E, S or W", direction)

    def route(self, start: Cell, goal: Cell) -> list[Cell]:
        """Return a shortest way's cells, ends included; none if there is none.

        Args:
            start: Where it starts.
            goal: Where it ends.

        Raises:
            MazeError: Either is no cell of this maze.
        """
        letters = paths.shortest_path(
            self.barriers, self.width, self.index_of(start),
            self.index_of(goal))
        return [] if letters is None else self.cells_along(start, letters)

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
        return rows

    def to_dict(self) -> dict[str, Any]:
        """Return this maze in plain lists, numbers and strings, for JSON."""
        return {
            "width": self.width, "height": self.height,
            "entry": list(self.entry) if self.entry else None,
            "exit": list(self.exit) if self.exit else None,
            "solution": self.solution, "seed": self.seed,
            "grid": list(map(list, self.grid)), "tiles": self.tiles(),
        }

    def path(self) -> list[Cell]:
        """Return the cells of the solution, entry and exit included."""
        if not (self.entry and self.entry in self):
            return []
        return self.cells_along(self.entry, self.walkable_solution)

    def distances(self, start: Cell,
                  progress: Progress | None = None) -> Sequence[int]:
        """Return the steps from a cell to each in ``walls``; -1 for no way.

        Args:
            start: Where to measure from.
            progress: Is told the share done, from 0 to 1.

        Raises:
            MazeError: ``start`` is no cell of this maze.
        """
        return paths.distances(self.barriers, self.width, self.index_of(start),
                               progress or ignore)

    def cells_along(self, start: Cell, letters: str) -> list[Cell]:
        """Return the cells of a walk, its start included.

        Args:
            start: Where it starts.
            letters: Its steps, of ``N E S W``, which must all be open.
        """
        return list(map(self.cell_at, self.indexes_along(start, letters)))

    def indexes_along(self, start: Cell, letters: str) -> Iterator[int]:
        """Return the places in ``walls`` of a walk, its start included.

        Args:
            start: Where it starts.
            letters: Its steps, of ``N E S W``, which must all be open.
        """
        steps = {side.letter: side.step(self.width) for side in SIDES}
        return accumulate(map(steps.__getitem__, letters),
                          initial=self.index_of(start))

    def _key(self) -> tuple[object, ...]:
        """Return what this maze's file says."""
        return self.width, self.walls, self.entry, self.exit, self.solution


@dataclass(frozen=True, eq=False)
class GeneratedMaze(Maze):
    """A maze that is sure to have an entry and an exit."""

    entry: Cell
    exit: Cell

    def __post_init__(self) -> None:
        """Refuse a file that lacks either."""
        super().__post_init__()
        for name, cell in ("entry", self.entry), ("exit", self.exit):
            if not (cell and cell in self):
                raise MazeError(f"the maze has no {name} inside its grid; "
                                "Maze.from_text reads such a file", name)


if TYPE_CHECKING:
    @dataclass(frozen=True, eq=False, kw_only=True)
    class SeededMaze(GeneratedMaze):
        """How a type checker sees a maze that came from a generator."""

        seed: int
        algorithm: str
        perfect: bool
else:
    SeededMaze = GeneratedMaze

"""The maze as a plain, immutable value."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from functools import cached_property
from itertools import accumulate, compress, count, permutations, product
from typing import TYPE_CHECKING, Any, TypeVar

from mazegen.base import arguments, paths, planes
from mazegen.base.decoys import count_decoys
from mazegen.base.progress import Progress, ignore
from mazegen.disk.files import read_file
from mazegen.errors import MazeError, Problem, quoted
from mazegen.readers import forms
from mazegen.walls import (
    EAST, IS_CLOSED, IS_JUNCTION, IS_OPEN, SIDES, SOUTH, TUNNEL_EAST,
    TUNNEL_WEST, WEST, Cell, SoundWalls, agreed_walls, label,
)

_MOST_BYTES = 64 * 2**20
_Self = TypeVar("_Self", bound="Maze")
_TO_DIGIT = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")
_HAS_EAST = planes.table(lambda walls: bool(walls & EAST))
_HAS_SOUTH = planes.table(lambda walls: bool(walls & SOUTH))


@dataclass(frozen=True)
class Maze:
    """A maze as a file describes it, including any faults.

    Two mazes are equal if they would write the same file. A file does not
    store ``seed``, ``algorithm`` or ``perfect``, so these are None in a maze
    that was read from a file.

    Attributes:
        width: The number of cells in a row.
        height: The number of rows.
        walls: One byte per cell, row after row; see ``mazegen.walls``.
        entry: Where the path starts; None if a file does not say.
        exit: Where the path ends; None if a file does not say.
        solution: The path, in the letters ``N E S W``.
        seed: The seed that the maze was generated from.
        algorithm: The name of the algorithm that carved the maze.
        perfect: Whether the maze was generated without loops.
        outside: None if the maze has no mask. Otherwise one byte per cell: 0
            inside the mask, 1 in a hole, and 2 beyond the mask's edge.
        file_problems: Faults of the file that the other fields cannot show.
        format: The form of the file that it was read from: "hex", "blocks",
            "lines", "cells", "json" or "picture".
        notes: Sentences for the user, on ends that had to be guessed.
        house: The cells of an arcade board's ghost house; otherwise empty.
        spawn: The cell below that house, for the player; otherwise None.
        tunnels: The rows whose two ends are joined. The hex file, the
            ``grid`` and the ``solution`` ignore them.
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
    format: str = field(default="hex", repr=False)
    notes: tuple[str, ...] = field(default=(), repr=False)
    house: frozenset[Cell] = field(default=frozenset(), repr=False)
    spawn: Cell | None = field(default=None, repr=False)
    tunnels: tuple[int, ...] = field(default=(), repr=False)

    def __post_init__(self) -> None:
        """Check the size, and that ``walls`` has one byte for each cell."""
        cells = (arguments.side("width", self.width)
                 * arguments.side("height", self.height))
        if not isinstance(self.walls, bytes) or len(self.walls) != cells:
            raise MazeError(f"walls must be {cells} bytes", "walls")

    def __eq__(self, other: object) -> bool:
        """Tell whether two mazes would write the same file."""
        return isinstance(other, Maze) and self._key() == other._key()

    def __hash__(self) -> int:
        """Hash the same values that ``__eq__`` compares."""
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
        """Restore a pickled maze, ignoring fields that no longer exist."""
        vars(self).update((each.name, state.get(each.name, each.default))
                          for each in fields(self))

    def __contains__(self, cell: Cell) -> bool:
        """Tell whether a cell is inside the grid."""
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    @classmethod
    def from_text(cls: type[_Self], text: str | bytes,
                  name: str = "maze", walls: str | None = None) -> _Self:
        """Return the maze in a file's contents.

        Args:
            text: A hex file, a drawing in blocks or lines, or JSON.
            name: The file's name, for error messages.
            walls: The characters that are walls, if a drawing leaves a doubt.

        Raises:
            MazeError: The text is in no known form, or the maze is too large.
        """
        return cls(**forms.read_any(text, name, walls=walls)._asdict())

    @classmethod
    def from_tiles(cls: type[_Self], rows: Iterable[Iterable[int]]) -> _Self:
        """Return the maze in a grid of tiles.

        Args:
            rows: Rows of 1 for solid and 0 for floor, such as ``tiles``
                returns. A NumPy array works too.

        Raises:
            MazeError: The rows are something else, or the maze is too large.
        """
        return cls(**forms.read_rows(rows)._asdict())

    def to_text(self) -> str:
        """Return the contents of this maze's hex file."""
        lines = [row.translate(_TO_DIGIT).decode()
                 for row in planes.rows(self.walls, self.width)]
        if self.entry or self.exit or self.solution:
            lines += ["", *(label(end) if end else "?,?"
                            for end in (self.entry, self.exit))]
        if self.solution:
            lines.append(self.solution)
        return "\n".join(lines) + "\n"

    @cached_property
    def grid(self) -> tuple[tuple[int, ...], ...]:
        """The wall bits, as ``grid[y][x]``."""
        return tuple(map(tuple, planes.rows(self.walls, self.width)))

    @cached_property
    def pattern(self) -> frozenset[Cell]:
        """The cells that are closed on all four sides."""
        closed = compress(count(), self.walls.translate(IS_CLOSED))
        return frozenset(map(self.cell_at, closed))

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
        """The number of steps, turns and forks on the solution, added up.

        This is a rough measure of difficulty. It was not tested on people.
        """
        letters, barriers = self.walkable_solution, self.barriers
        turns = sum(letters.count(first + second)
                    for first, second in permutations("NESW", 2))
        forks = sum(IS_JUNCTION[barriers[cell]] for cell in self._walked[1:-1])
        return len(letters) + turns + forks

    @cached_property
    def decoys(self) -> int:
        """The wrong turns that can lead 10 or more steps from the solution.

        Like ``effort``, this measure was not tested on people.
        """
        return count_decoys(self.barriers, self.width, self._walked)

    @property
    def _walked(self) -> Sequence[int]:
        """The indexes of the cells of the solution."""
        letters = self.walkable_solution
        return planes.int_array(self.indexes_along(self.entry, letters)
                                if self.entry and letters else ())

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
        return index % self.width, index // self.width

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

    def cells(self) -> list[Cell]:
        """Return the cells that are not fully closed, row after row."""
        return list(map(self.cell_at,
                        compress(count(), self.walls.translate(IS_OPEN))))

    def edges(self) -> list[tuple[Cell, Cell]]:
        """Return each passage once, as the pair of cells that it joins."""
        cells = product(range(self.height), range(self.width))
        return [((x, y), beyond) for (y, x), bits in zip(cells, self.barriers)
                for wall, beyond in ((EAST, (x + 1, y)), (SOUTH, (x, y + 1)))
                if not bits & wall] + [
            ((0, y), (self.width - 1, y)) for y in self.tunnels]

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

    def with_wall(self: _Self, cell: Cell, side: str | int,
                  closed: bool = True) -> _Self:
        """Return a maze with one wall opened or closed, and a new path.

        Args:
            cell: The cell on either side of the wall.
            side: A letter of ``N E S W``, or a constant such as ``EAST``.
            closed: True to close the wall, False to open it.

        Returns:
            A maze with no seed. Its solution is empty if there is no way.

        Raises:
            MazeError: An argument is wrong, or it would open the border.
        """
        return self.with_walls([(cell, side)], closed).with_shortest_path()

    def with_walls(self: _Self, walls: Iterable[tuple[Cell, str | int]],
                   closed: bool) -> _Self:
        """Return a maze with several walls changed, and no solution yet.

        Args:
            walls: Each wall's cell and side, as for ``with_wall``.
            closed: True to close the walls, False to open them.

        Raises:
            MazeError: An argument is wrong, or it would open the border.
        """
        bits, closed = bytearray(self.walls), arguments.flag("closed", closed)
        for cell, direction in walls:
            side = arguments.direction("side", direction)
            halves = [(self.index_of(cell), side.wall)]
            if self.is_inner_wall(cell, direction):
                halves.append((halves[0][0] + side.step(self.width),
                               side.opposite))
            elif not closed:
                raise MazeError(f"the {side.name} side of {label(cell)} is on "
                                "the border, which stays closed", "side")
            for index, bit in halves:
                bits[index] = bits[index] & ~bit | bit * closed
        return replace(self, walls=type(self.walls)(bits), solution="",
                       seed=None, algorithm=None, perfect=None,
                       file_problems=())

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

    def with_shortest_path(self: _Self, progress: Progress = ignore) -> _Self:
        """Return this maze with its solution found again; empty if none.

        Args:
            progress: A callback that receives the fraction done, from 0 to 1.
        """
        ends = [self.index_of(end) for end in (self.entry, self.exit)
                if end and end in self]
        letters = len(ends) == 2 and paths.shortest_path(
            self.barriers, self.width, ends[0], ends[1], progress)
        return replace(self, solution=letters or "")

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
        letters = paths.shortest_path(
            self._with_tunnels, self.width, self.index_of(start),
            self.index_of(goal), avoid=map(self.index_of, avoid))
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
        for y in self.tunnels:
            rows[2 * y + 1][0] = rows[2 * y + 1][-1] = 0
        return rows

    def to_dict(self) -> dict[str, Any]:
        """Return this maze in plain lists, numbers and strings, for JSON."""
        return {
            "width": self.width, "height": self.height,
            "entry": list(self.entry) if self.entry else None,
            "exit": list(self.exit) if self.exit else None,
            "solution": self.solution, "seed": self.seed,
            "grid": list(map(list, self.grid)), "tiles": self.tiles(),
            **({"house": sorted(map(list, self.house)),
                "spawn": list(self.spawn), "tunnels": list(self.tunnels)}
               if self.spawn else {}),
            **({"outside": list(map(list, planes.rows(self.outside,
                                                      self.width)))}
               if self.outside else {}),
        }

    def path(self) -> list[Cell]:
        """Return the cells of the solution, entry and exit included."""
        if not (self.entry and self.entry in self):
            return []
        return self.cells_along(self.entry, self.walkable_solution)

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
        return paths.distances(self._with_tunnels, self.width,
                               self.index_of(start), progress or ignore)

    def cells_along(self, start: Cell, letters: str) -> list[Cell]:
        """Return the cells of a walk, its start included.

        Args:
            start: The first cell of the walk.
            letters: The steps, as ``N E S W``. No step may cross a wall.
        """
        width = self.width
        return [(index % width, index // width)
                for index in self.indexes_along(start, letters)]

    def indexes_along(self, start: Cell, letters: str) -> Iterator[int]:
        """Return the indexes of the cells of a walk, its start included.

        Args:
            start: The first cell of the walk.
            letters: The steps, as ``N E S W``. No step may cross a wall.
        """
        steps = paths.steps_by_letter(self.width)
        return accumulate(map(steps.__getitem__, letters.encode()),
                          initial=self.index_of(start))

    def _key(self) -> tuple[object, ...]:
        """Return the values that this maze's file would contain."""
        return self.width, self.walls, self.entry, self.exit, self.solution


@dataclass(frozen=True, eq=False)
class GeneratedMaze(Maze):
    """A maze that is sure to have an entry and an exit."""

    entry: Cell
    exit: Cell

    def __post_init__(self) -> None:
        """Check that the entry and the exit exist and are inside the grid."""
        super().__post_init__()
        for name, cell in ("entry", self.entry), ("exit", self.exit):
            if not (cell and cell in self):
                raise MazeError(f"the maze has no {name} inside its grid; "
                                "Maze.from_text reads such a file", name)


if TYPE_CHECKING:
    @dataclass(frozen=True, eq=False, kw_only=True)
    class SeededMaze(GeneratedMaze):
        """For type checkers: a generated maze, whose seed is never None."""

        seed: int
        algorithm: str
        perfect: bool
else:
    SeededMaze = GeneratedMaze


def read(path: str | os.PathLike[str], entry: Cell | str | None = None,
         exit: Cell | str | None = None, walls: str | None = None) -> Maze:
    """Return the maze in a hex file, a drawing, JSON or a picture.

    Args:
        path: The file's name. Its contents decide how it is read.
        entry: A cell, or a word such as "auto", to replace the file's entry.
        exit: The same for the exit.
        walls: The characters that are walls, if a drawing leaves a doubt.

    Raises:
        MazeError: The file cannot be read, is too large, or is in no known
            form; or an end is not an open cell of its maze.
    """
    if not isinstance(path, (str, os.PathLike)):
        raise arguments.wrong("path", "a file's name", path)
    name = os.fspath(path)
    return Maze(**forms.read_any(read_file(name, _MOST_BYTES), name,
                                 (entry, exit), walls)._asdict())

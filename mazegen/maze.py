"""The maze as a plain, immutable value, and the text of its file."""

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from functools import cached_property
from itertools import compress, permutations
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar, cast

from mazegen import arguments, planes, search
from mazegen.bonus.difficulty.decoys import count_decoys, count_on_graph
from mazegen.bonus.graphs import graph_search
from mazegen.bonus.graphs.graph import TiledPlan
from mazegen.bonus.readers import forms
from mazegen.bonus.readers.contents import Contents
from mazegen.bonus.tilings.tiling_table import SQUARE
from mazegen.errors import MazeError, Problem
from mazegen.files import read_file
from mazegen.floor_plan import FloorPlan, extras
from mazegen.progress import Progress, ignore
from mazegen.walls import IS_JUNCTION, SIDES, Cell, label

_MOST_BYTES = 64 * 2**20
_Self = TypeVar("_Self", bound="Maze")
_TO_DIGIT = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")


@dataclass(frozen=True)
class Maze(FloorPlan):
    """A maze as a file describes it, including any faults.

    Two mazes are equal if they would write the same file. A file does not
    store ``seed``, ``algorithm`` or ``perfect``, so these are None in a maze
    that was read from a file.

    Attributes:
        entry: Where the path starts; None if a file does not say.
        exit: Where the path ends; None if a file does not say.
        letters: The path, with one letter for each step; see ``solution``.
        seed: The seed that the maze was generated from.
        algorithm: The name of the algorithm that carved the maze.
        perfect: Whether the maze was generated without loops.
        file_problems: Faults of the file that the other fields cannot show.
        format: The form of the file that it was read from: "hex", "blocks",
            "lines", "cells", "json" or "picture".
        notes: Sentences for the user, on ends that had to be guessed.
    """

    entry: Cell | None
    exit: Cell | None
    letters: str = field(repr=False)
    _: KW_ONLY
    seed: int | None = None
    algorithm: str | None = None
    perfect: bool | None = None
    file_problems: tuple[Problem, ...] = field(default=(), repr=False)
    format: str = field(default="hex", repr=False)
    notes: tuple[str, ...] = field(default=(), repr=False)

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

    def __getstate__(self) -> dict[str, object]:
        """Return the fields to pickle, without the values made from them."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def __setstate__(self, state: dict[str, object]) -> None:
        """Restore a pickled maze, ignoring fields that no longer exist."""
        state.setdefault("letters", state.get("solution"))  # Before 1.3.
        vars(self).update((each.name, state.get(each.name, each.default))
                          for each in fields(self))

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
        return cls._from(forms.read_any(text, name, walls=walls))

    @classmethod
    def from_tiles(cls: type[_Self], rows: Iterable[Iterable[int]]) -> _Self:
        """Return the maze in a grid of tiles.

        Args:
            rows: Rows of 1 for solid and 0 for floor, such as ``tiles``
                returns. A NumPy array works too.

        Raises:
            MazeError: The rows are something else, or the maze is too large.
        """
        return cls._from(forms.read_rows(rows))

    @classmethod
    def _from(cls: type[_Self], contents: Contents) -> _Self:
        """Return the maze that a reader has found."""
        kind = cls if contents.tiling == SQUARE else TiledMaze
        return cast(_Self, kind(**contents._asdict()))

    @property
    def solution(self) -> str:
        """The path, in the letters ``N E S W``."""
        return self.letters

    def to_text(self) -> str:
        """Return the contents of this maze's hex file."""
        lines = [row.translate(_TO_DIGIT).decode()
                 for row in planes.rows(self.walls, self.width)]
        if self.entry or self.exit or self.letters:
            lines += ["", *(label(end) if end else "?,?"
                            for end in (self.entry, self.exit))]
        if self.letters:
            lines.append(self.letters)
        return "\n".join(lines) + "\n"

    @cached_property
    def walkable_solution(self) -> str:
        """The solution, up to its first step that cannot be taken."""
        if not (self.entry and self.entry in self):
            return ""
        barriers, index = self.barriers, self.index_of(self.entry)
        moves = {side.letter: (side.wall, side.step(self.width))
                 for side in SIDES}
        for taken, letter in enumerate(self.letters):
            if letter not in moves or barriers[index] & moves[letter][0]:
                return self.letters[:taken]
            index += moves[letter][1]
        return self.letters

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
        return replace(self, walls=type(self.walls)(bits), letters="",
                       seed=None, algorithm=None, perfect=None,
                       file_problems=())

    def with_shortest_path(self: _Self, progress: Progress = ignore) -> _Self:
        """Return this maze with its solution found again; empty if none.

        Args:
            progress: A callback that receives the fraction done, from 0 to 1.
        """
        ends = [self.index_of(end) for end in (self.entry, self.exit)
                if end and end in self]
        letters = len(ends) == 2 and search.shortest_path(
            self.barriers, self.width, ends[0], ends[1], progress)
        return replace(self, letters=letters or "")

    def to_dict(self) -> dict[str, Any]:
        """Return this maze in plain lists, numbers and strings, for JSON."""
        return {
            "width": self.width, "height": self.height,
            "entry": list(self.entry) if self.entry else None,
            "exit": list(self.exit) if self.exit else None,
            "solution": self.letters, "seed": self.seed,
            "grid": list(map(list, self.grid)), "tiles": self.tiles(),
            **extras(self),
        }

    def path(self) -> list[Cell]:
        """Return the cells of the solution, entry and exit included."""
        if not (self.entry and self.entry in self):
            return []
        return self.cells_along(self.entry, self.walkable_solution)

    def _key(self) -> tuple[object, ...]:
        """Return the values that this maze's file would contain."""
        return (self.tiling, self.width, self.walls, self.entry, self.exit,
                self.letters)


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


class TiledMaze(TiledPlan, GeneratedMaze):
    """A maze of hexagons, triangles or rings, or one with bridges."""

    def __str__(self) -> str:
        """Return the text of the maze's file."""
        return self.to_text()

    @property
    def solution(self) -> NoReturn:
        """Raise ``MazeError``, because the steps are not N, E, S and W."""
        self._needs_squares("solution")

    @cached_property
    def walkable_solution(self) -> str:
        """The whole path, because its reader has cut off any fault."""
        return self.letters

    @cached_property
    def effort(self) -> int:
        """The number of steps and forks on the solution, added up."""
        forks = sum(len(self._ways[cell]) > 2 for cell in self._walked[1:-1])
        return len(self.letters) + forks

    @cached_property
    def decoys(self) -> int:
        """The wrong turns that can lead 10 or more steps from the solution."""
        return count_on_graph(self._ways, self._walked)

    def with_shortest_path(self: _Self, progress: Progress = ignore) -> _Self:
        """Return this maze with its solution found again; empty if none."""
        assert self.entry and self.exit
        return replace(self, letters=self.letters_along(graph_search.shortest_path(
            self.ways(), self.index_of(self.entry), self.index_of(self.exit))))

    def to_dict(self) -> dict[str, Any]:
        """Return this maze in plain lists, numbers and strings, for JSON."""
        return dict(json.loads(self.to_text()))

    def to_text(self) -> str:
        """Return this maze's JSON file, which has a line for each list."""
        names = [f"[{x}, {y}]" for x, y in self.geometry.cells]
        lists: dict[str, Iterable[str]] = {
            "cells": compress(names, self._ways),
            "passages": [f"[{names[cell]}, {names[cell + step]}]"
                         for cell, steps in enumerate(self._ways)
                         for step in steps if step > 0],
            "path": [names[cell] for cell in self._walked]}
        if self.outside:
            lists["outside"] = map(str, map(list, planes.rows(self.outside,
                                                              self.width)))
        head = json.dumps({name: getattr(self, name) for name in (
            "tiling", "width", "height", "entry", "exit", "seed")})
        return head[:-1] + "".join(f',\n "{name}": [{", ".join(items)}]'
                                   for name, items in lists.items()) + "}\n"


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
    return Maze._from(forms.read_any(read_file(name, _MOST_BYTES), name,
                                     (entry, exit), walls))

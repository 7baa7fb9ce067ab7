"""The maze as a plain, immutable value, and the text of its file."""

import os
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field, fields
from functools import cached_property
from typing import Any, TypeVar

from mazegen import bonuses, planes
from mazegen.errors import MazeError, Problem
from mazegen.floor_plan import SQUARE, FloorPlan
from mazegen.walls import Cell, label

_Self = TypeVar("_Self", bound="Maze")
_TO_DIGIT = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")
"""A table with which ``bytes.translate`` turns wall bits into hex digits."""


@dataclass(frozen=True)
class Maze(FloorPlan):
    """A maze as a file describes it, including any faults.

    Two mazes are equal if they have the same tiling, walls, ends and path,
    whatever their mud. A hex file does not store ``seed``, ``algorithm`` or
    ``perfect``, so these are None in a maze that was read from one.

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

    @property
    def solution(self) -> str:
        """The path, in the letters ``N E S W``."""
        self._require_squares("solution")
        return self.letters

    def to_text(self) -> str:
        """Return the contents of this maze's file."""
        if self.tiling != SQUARE:
            return bonuses.writing.to_json(self)
        lines = [row.translate(_TO_DIGIT).decode()
                 for row in planes.rows(self.walls, self.width)]
        if self.entry or self.exit or self.letters:
            lines.append("")
            for end in self.entry, self.exit:
                lines.append(label(end) if end else "?,?")
        if self.letters:
            lines.append(self.letters)
        return "\n".join(lines) + "\n"

    def __eq__(self, other: object) -> bool:
        """Tell whether two mazes have the same walls, ends and path."""
        return isinstance(other, Maze) and self._key() == other._key()

    def __hash__(self) -> int:
        """Hash the same values that ``__eq__`` compares."""
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        """Return what is compared, which is not the seed or the mud."""
        return (self.tiling, self.width, self.walls, self.entry, self.exit,
                self.letters)

    def __getstate__(self) -> dict[str, object]:
        """Return the fields to pickle, without the values made from them."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Restore a maze from the fields in a pickle."""
        if "letters" not in state:
            state = bonuses.old_pickles.maze_fields(state)
        vars(self).update(state)

    # The subject needs none of the following. Each method calls on a bonus.

    def __str__(self) -> str:
        """Return a drawing: ``#`` is solid, S the entry and E the exit."""
        return bonuses.describing.to_drawing(self)

    def to_dict(self) -> dict[str, Any]:
        """Return this maze in plain lists, numbers and strings, for JSON."""
        return bonuses.describing.to_dict(self)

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
        contents = bonuses.forms.read_any(text, name, walls=walls)
        return cls(**contents._asdict())

    @classmethod
    def from_tiles(cls: type[_Self], rows: Iterable[Iterable[int]]) -> _Self:
        """Return the maze in a grid of tiles.

        Args:
            rows: Rows of 1 for solid and 0 for floor, such as ``tiles``
                returns. A NumPy array works too.

        Raises:
            MazeError: The rows are something else, or the maze is too large.
        """
        return cls(**bonuses.forms.read_rows(rows)._asdict())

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
        return self.graph.cells_along(self.entry, self.walkable_solution)

    @cached_property
    def effort(self) -> int:
        """The number of steps, turns and forks on the solution, added up.

        This is a rough measure of difficulty. It was not tested on people.
        """
        return bonuses.scores.effort(self)

    @cached_property
    def decoys(self) -> int:
        """The wrong turns that can lead 10 or more steps from the solution.

        Like ``effort``, this measure was not tested on people.
        """
        return bonuses.scores.decoys(self)

    def chokepoints(self, start: Cell | None = None,
                    goal: Cell | None = None) -> list[tuple[Cell, Cell]]:
        """Return the passages that every way to a goal must take, in order.

        Args:
            start: Where the ways start. The default is the entry.
            goal: Where they end. The default is the exit.

        Raises:
            MazeError: A cell is not in this maze, or there is no way at all.
        """
        return bonuses.locking.chokepoints(self, start, goal)

    def locks(self, count: int) -> "list[bonuses.locking.Lock]":
        """Return doors that cannot be walked round, each with its key's cell.

        Args:
            count: How many doors to spread along the way to the exit.

        Raises:
            MazeError: So many do not fit. The message says how many do.
        """
        return bonuses.locking.locks(self, count)

    def save(self, path: str | os.PathLike[str],
             objects: "bonuses.saving.Objects | None" = None) -> None:
        """Write this maze to a file, in the form that its name asks for.

        Args:
            path: A name that ends in .txt, .json, .lay or .tmx.
            objects: For a .tmx, the cells or passages of each kind of object.

        Raises:
            MazeError: An argument is wrong, or the file cannot be written.
        """
        bonuses.saving.save(self, path, objects)

    def with_wall(self: _Self, cell: Cell, side: str | int | Cell,
                  closed: bool = True) -> _Self:
        """Return a maze with one wall opened or closed, and a new path.

        Args:
            cell: The cell on either side of the wall.
            side: The cell on its other side. Among plain squares, it may also
                be a letter of ``N E S W``, or a constant such as ``EAST``.
            closed: True to close the wall, False to open it.

        Returns:
            A maze with no seed. Its solution is empty if there is no way.

        Raises:
            MazeError: An argument is wrong, or it would open the border or
                change a bridge.
        """
        return bonuses.editing.with_wall(self, cell, side, closed)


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


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class SeededMaze(GeneratedMaze):
    """A maze from a generator, which is sure to know how it was made."""

    seed: int
    algorithm: str
    perfect: bool

    def __repr__(self) -> str:
        """Show the maze under the name that the manual gives its class."""
        return super().__repr__().replace("SeededMaze", "GeneratedMaze", 1)

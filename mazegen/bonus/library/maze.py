"""The mazes of the library: read, generated, or made from a seed.

The readers and the maps are large, so they are imported when they are used.
"""

import os
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from mazegen import generated_maze as plain
from mazegen.bonus.difficulty import scores
from mazegen.bonus.graphs import describing, editing
from mazegen.bonus.levels import locking
from mazegen.bonus.library.floor_plan import FloorPlan
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.bonus.tilings.writing import to_json
from mazegen.errors import MazeError
from mazegen.walls import Cell, label

if TYPE_CHECKING:
    from mazegen.bonus.game_maps.saving import Objects

_Self = TypeVar("_Self", bound="Maze")


@dataclass(frozen=True, eq=False)
class Maze(FloorPlan):
    """A maze as a file describes it, including any faults.

    Two mazes are equal if they have the same tiling, walls, ends and path,
    whatever their mud. A hex file does not store ``seed``, ``algorithm`` or
    ``perfect``, so these are None in a maze that was read from one.
    """

    @property  # type: ignore[misc]
    def solution(self) -> str:
        """The path, in the letters ``N E S W``."""
        self._require_squares("solution")
        return self.letters

    def to_text(self) -> str:
        """Return the contents of this maze's file."""
        if self.tiling != SQUARE:
            return to_json(self)
        if self.entry and self.exit and self.letters:
            return super().to_text()
        lines = self._hex_rows()
        if self.entry or self.exit or self.letters:
            lines.append("")
            for end in self.entry, self.exit:
                lines.append(label(end) if end else "?,?")
        if self.letters:
            lines.append(self.letters)
        return "\n".join(lines) + "\n"

    def __eq__(self, other: object) -> bool:
        """Tell whether two mazes have the same walls, ends and path."""
        if not isinstance(other, plain.GeneratedMaze):
            return False
        return (self.tiling == getattr(other, "tiling", SQUARE)
                and _compared(self) == _compared(other))

    def __hash__(self) -> int:
        """Hash the same values that a plain maze does."""
        return hash(_compared(self))

    def __getstate__(self) -> dict[str, object]:
        """Return the fields to pickle, without the values made from them."""
        return {each.name: getattr(self, each.name) for each in fields(self)
                if each.name != "solution"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Restore a maze from the fields in a pickle of any release."""
        # Before 1.3, a pickle called the path so, and held further values.
        state = {"letters": state.get("solution"), **state}
        vars(self).update((each.name, state[each.name])
                          for each in fields(self) if each.name in state)

    def __str__(self) -> str:
        """Return a drawing: ``#`` is solid, S the entry and E the exit."""
        if self.tiling != SQUARE:
            return self.to_text()
        if self._is_plain and not self.rooms:
            return super().__str__()
        return describing.to_drawing(self)

    def to_dict(self) -> dict[str, Any]:
        """Return this maze in plain lists, numbers and strings, for JSON."""
        return describing.to_dict(self)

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
        from mazegen.bonus.readers import forms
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
        from mazegen.bonus.readers import forms
        return cls(**forms.read_rows(rows)._asdict())

    @cached_property
    def effort(self) -> int:
        """The number of steps, turns and forks on the solution, added up.

        This is a rough measure of difficulty. It was not tested on people.
        """
        return scores.effort(self)

    @cached_property
    def decoys(self) -> int:
        """The wrong turns that can lead 10 or more steps from the solution.

        Like ``effort``, this measure was not tested on people.
        """
        return scores.decoys(self)

    def chokepoints(self, start: Cell | None = None,
                    goal: Cell | None = None) -> list[tuple[Cell, Cell]]:
        """Return the passages that every way to a goal must take, in order.

        Args:
            start: Where the ways start. The default is the entry.
            goal: Where they end. The default is the exit.

        Raises:
            MazeError: A cell is not in this maze, or there is no way at all.
        """
        return locking.chokepoints(self, start, goal)

    def locks(self, count: int) -> list[locking.Lock]:
        """Return doors that cannot be walked round, each with its key's cell.

        Args:
            count: How many doors to spread along the way to the exit.

        Returns:
            The locks, in the order in which a player comes to their doors.

        Raises:
            MazeError: So many do not fit. The message says how many do. They
                always fit in a maze from ``MazeGenerator(..., locks=count)``.
        """
        return locking.locks(self, count)

    def save(self, path: str | os.PathLike[str],
             objects: "Objects | None" = None) -> None:
        """Write this maze to a file, in the form that its name asks for.

        Args:
            path: A name that ends in .txt, .json, .lay or .tmx.
            objects: For a .tmx, the cells, passages or locks of each kind of
                object, by its name. A ``Lock`` becomes two objects, of the
                types "door" and "key". The door's property ``key`` refers to
                the key, and the key's property ``door`` refers to the door.

        Raises:
            MazeError: An argument is wrong, or the file cannot be written.
        """
        from mazegen.bonus.game_maps import saving
        saving.save(self, path, objects)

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
        return editing.with_wall(self, cell, side, closed)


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
    is_generated = True

    def __repr__(self) -> str:
        """Show the maze under the name that the manual gives its class."""
        return super().__repr__().replace("SeededMaze", "GeneratedMaze", 1)


def _compared(maze: plain.GeneratedMaze) -> tuple[object, ...]:
    """Return the values that are compared, also of a maze of the plain run."""
    letters = maze.letters if isinstance(maze, Maze) else maze.solution
    return maze.width, maze.height, maze.walls, maze.entry, maze.exit, letters


def seeded(maze: plain.GeneratedMaze, **more: Any) -> SeededMaze:
    """Return a plain maze as one of the library, with some further values."""
    values = {each.name: getattr(maze, each.name) for each in fields(maze)}
    values["letters"] = values.pop("solution")
    return SeededMaze(**{**values, **more})

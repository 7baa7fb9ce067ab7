"""The maze as a plain, immutable value."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from itertools import accumulate, compress, count
from typing import TypeVar

from mazegen import arguments, bfs, planes
from mazegen.carving import Timeline
from mazegen.errors import MazeError, quoted
from mazegen.formats import hexfile
from mazegen.progress import Progress, ignore
from mazegen.walls import CLOSED, IS_CLOSED, SIDES, Cell, seen_from_neighbours

_Self = TypeVar("_Self", bound="Maze")


@dataclass(frozen=True, eq=False)
class Maze:
    """Any maze that a file can state, faults and all.

    ``walls`` holds one byte a cell, row after row (see ``mazegen.walls``).
    What a file's footer lacks is None, or an empty ``solution``; a file never
    says how its maze was made. Mazes are equal when they would write the same
    file.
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
    # For the replay, and for the report on a file: not for other programs.
    timeline: Timeline | None = field(default=None, repr=False)
    footer: hexfile.Footer = field(default=hexfile.Footer(), repr=False)

    def __post_init__(self) -> None:
        """Refuse walls that do not fill the grid."""
        cells = (arguments.side("width", self.width)
                 * arguments.side("height", self.height))
        if not isinstance(self.walls, bytes) or len(self.walls) != cells:
            raise MazeError(f"walls must be {cells} bytes", "walls")

    def __eq__(self, other: object) -> bool:
        """Tell whether two mazes would write the same file."""
        return isinstance(other, Maze) and self._contents == other._contents

    def __hash__(self) -> int:
        """Hash what the file would say."""
        return hash(self._contents)

    @property
    def _contents(self) -> hexfile.Contents:
        """What this maze's file says."""
        return hexfile.Contents(self.width, self.height, self.walls,
                                self.entry, self.exit, self.solution)

    @classmethod
    def from_text(cls: type[_Self], text: str | bytes,
                  name: str = "maze") -> _Self:
        """Read a maze file's contents; errors call it by ``name``."""
        contents, footer = hexfile.parse(text, name)
        return cls(*contents, footer=footer)

    def to_text(self) -> str:
        """Return the contents of this maze's file."""
        return hexfile.render(self._contents)

    @property
    def usable_entry(self) -> Cell | None:
        """The entry, if it is inside the grid."""
        return self.entry if self.entry and self.entry in self else None

    @property
    def usable_exit(self) -> Cell | None:
        """The exit, if it is inside the grid."""
        return self.exit if self.exit and self.exit in self else None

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
        return planes.either(
            [self.walls, seen_from_neighbours(self.walls, self.width, CLOSED)])

    @cached_property
    def walkable_solution(self) -> str:
        """The solution, up to its first step that cannot be taken."""
        if not (entry := self.usable_entry):
            return ""
        barriers, index = self.barriers, self.index_of(entry)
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
        if not 0 <= index < len(self.walls):
            raise MazeError(f"no cell has index {quoted(index)}", "index")
        return index % self.width, index // self.width

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the cells one step away, in the order N, E, S, W."""
        barriers = self.barriers[self.index_of(cell)]
        return [(cell[0] + side.dx, cell[1] + side.dy)
                for side in SIDES if not barriers & side.wall]

    def path(self) -> list[Cell]:
        """Return the cells of the solution, entry and exit included."""
        if not (entry := self.usable_entry):
            return []
        steps = {side.letter: side.step(self.width) for side in SIDES}
        return list(map(self.cell_at, accumulate(
            map(steps.__getitem__, self.walkable_solution),
            initial=self.index_of(entry))))

    def solved(self: _Self) -> _Self:
        """Return this maze with a shortest path between its joined ends."""
        assert self.entry and self.exit
        return replace(self, solution=bfs.shortest_path(
            self.barriers, self.width, self.index_of(self.entry),
            self.index_of(self.exit), ignore))

    def distances(self, start: Cell,
                  progress: Progress | None = None) -> Sequence[int]:
        """Return the steps from a cell to each in ``walls``; -1 for no way."""
        return bfs.distances(self.barriers, self.width,
                             self.index_of(start), progress or ignore)


@dataclass(frozen=True, eq=False)
class GeneratedMaze(Maze):
    """A maze that is sure to have an entry and an exit."""

    entry: Cell
    exit: Cell

    def __post_init__(self) -> None:
        """Refuse a file that lacks either."""
        super().__post_init__()
        for name, cell in (("entry", self.usable_entry),
                           ("exit", self.usable_exit)):
            if cell is None:
                raise MazeError(f"the maze has no {name} inside its grid; "
                                "Maze.from_text reads such a file", name)


def known_sound(maze: GeneratedMaze) -> GeneratedMaze:
    """Spare a maze that was just carved the search for faults."""
    vars(maze).update(barriers=maze.walls, walkable_solution=maze.solution)
    return maze

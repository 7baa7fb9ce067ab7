"""A finished maze, and the text of its file."""

from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property

from mazegen import arguments
from mazegen.walls import CLOSED, EAST, SIDES, SOUTH, STEPS, Cell, label

_TO_DIGIT = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")
"""A table with which ``bytes.translate`` turns wall bits into hex digits."""


@dataclass(frozen=True)
class GeneratedMaze:
    """A maze with its shortest path. It cannot be changed.

    Attributes:
        width: The number of cells in a row.
        height: The number of rows.
        walls: The wall bits of each cell, row after row.
        entry: Where the path starts, as ``(x, y)``.
        exit: Where the path ends.
        solution: A shortest path, in the letters ``N E S W``.
        seed: The seed that makes this maze again.
        algorithm: The name of the algorithm that carved it.
        perfect: Whether it has no loops.
    """

    width: int
    height: int
    walls: bytes = field(repr=False)
    entry: Cell
    exit: Cell
    solution: str = field(repr=False)
    _: KW_ONLY
    seed: int = field(compare=False)
    algorithm: str = field(compare=False)
    perfect: bool = field(compare=False)

    @cached_property
    def grid(self) -> tuple[tuple[int, ...], ...]:
        """The wall bits as ``grid[y][x]``: north 1, east 2, south 4, west 8.

        A bit is set if that wall is closed.
        """
        return tuple(tuple(row) for row in self.rows())

    @cached_property
    def pattern(self) -> frozenset[Cell]:
        """The cells that are closed on all sides, which draw the 42."""
        return frozenset((x, y) for y, row in enumerate(self.rows())
                         if CLOSED in row
                         for x, bits in enumerate(row) if bits == CLOSED)

    def rows(self) -> list[bytes]:
        """Return the wall bits of each row of cells."""
        return [self.walls[start:start + self.width]
                for start in range(0, len(self.walls), self.width)]

    def path(self) -> list[Cell]:
        """Return the cells of the solution, entry and exit included."""
        x, y = self.entry
        cells = [self.entry]
        for letter in self.solution:
            dx, dy = STEPS[letter]
            x, y = x + dx, y + dy
            cells.append((x, y))
        return cells

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the cells that one step reaches, in the order N, E, S, W.

        Args:
            cell: Where to step from.

        Raises:
            MazeError: ``cell`` is not a cell of this maze.
        """
        x, y = arguments.cell("cell", cell, self.width, self.height)
        bits = self.walls[y * self.width + x]
        return [(x + side.dx, y + side.dy)
                for side in SIDES if not bits & side.wall]

    def to_text(self) -> str:
        """Return the contents of this maze's file."""
        footer = ["", label(self.entry), label(self.exit), self.solution]
        return "\n".join(self._hex_rows() + footer) + "\n"

    def _hex_rows(self) -> list[str]:
        """Return the rows of the file, with one hex digit for each cell."""
        return [row.translate(_TO_DIGIT).decode() for row in self.rows()]

    def __str__(self) -> str:
        """Return a drawing: ``#`` is solid, S the entry and E the exit."""
        marks = {self.entry: "S ", self.exit: "E "}
        lines = ["##" * (2 * self.width + 1)]
        for y, row in enumerate(self.rows()):
            middle = below = "##"
            for x, bits in enumerate(row):
                middle += marks.get((x, y), "##" if bits == CLOSED else "  ")
                middle += "##" if bits & EAST else "  "
                below += "####" if bits & SOUTH else "  ##"
            lines += [middle, below]
        return "\n".join(lines)

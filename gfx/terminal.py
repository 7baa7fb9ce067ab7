"""Tiles to text, in the widest form that the terminal has room for."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from gfx.board import Board, Tile, ViewState
from gfx.palette import Look, looks

RESET = "\x1b[0m"
UPPER_HALF, LOWER_HALF = "\u2580", "\u2584"
_OWN_BACKGROUND = 49
_BACKGROUND_TO_FOREGROUND = -10


class Screen(NamedTuple):
    """What stdout can show. A pipe or a file has no size."""

    columns: int | None = None
    lines: int | None = None
    colour: bool = True
    unicode: bool = True

    @property
    def has_half_blocks(self) -> bool:
        """Whether two rows can share a line."""
        return self.colour and self.unicode


def render(board: Board, view: ViewState, screen: Screen) -> Iterator[str]:
    """Yield the lines of a board, none of them wider than the screen."""
    styles = looks(view)
    wide_enough = 2 * len(board.rows[0]) <= (screen.columns or inf)
    rows = [row[:screen.columns] for row in board.rows]
    if screen.has_half_blocks and not (
            wide_enough and len(rows) <= (screen.lines or inf)):
        return _half_block_lines(rows, styles)
    width = 2 if wide_enough else 1
    texts = {int(tile): f"\x1b[{look.ansi}m{' ' * width}" if screen.colour
             else look.plain[:width] for tile, look in styles.items()}
    end = RESET + "\n" if screen.colour else "\n"
    return ("".join(map(texts.__getitem__, row)) + end for row in rows)


def cut_note(board: Board, screen: Screen) -> str | None:
    """Return what to say when only a part of the board fits."""
    columns = len(board.rows[0])
    lines = len(board.rows) // 2 + 1 if screen.has_half_blocks else len(
        board.rows)
    if columns > (screen.columns or inf):
        fault = (f"narrow: showing only the left {screen.columns} of the "
                 f"maze's {columns} columns")
    elif lines > (screen.lines or inf):
        fault = f"low for the menu and the maze's {lines} lines"
    else:
        return None
    return f"the terminal is too {fault}; --tui shows a maze of any size"


def _half_block_lines(rows: list[bytearray],
                      styles: dict[Tile, Look]) -> Iterator[str]:
    """Yield one line for two rows, and one column for a position."""
    texts = {(int(upper), int(lower)): _half_block(above.ansi, below.ansi)
             for upper, above in styles.items()
             for lower, below in styles.items()}
    nothing = bytearray([Tile.CORRIDOR]) * len(rows[0])
    for pair in zip(rows[::2], [*rows[1::2], nothing]):
        yield "".join(map(texts.__getitem__, zip(*pair))) + RESET + "\n"


def _half_block(upper: int, lower: int) -> str:
    """Return one character in two background colours."""
    if upper == lower:
        return f"\x1b[{upper}m "
    # The terminal's own background cannot be had as a foreground.
    ink, paper, glyph = ((lower, upper, LOWER_HALF) if upper == _OWN_BACKGROUND
                         else (upper, lower, UPPER_HALF))
    return f"\x1b[{ink + _BACKGROUND_TO_FOREGROUND};{paper}m{glyph}"

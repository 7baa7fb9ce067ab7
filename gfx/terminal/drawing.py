"""Draw the maze for the menu, in the widest form that fits the terminal."""

import sys
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from math import inf
from typing import NamedTuple

from gfx.scene.board import Board
from gfx.scene.palette import Palette, Tile

RESET = "\x1b[0m"
UPPER_HALF, LOWER_HALF = "\u2580", "\u2584"
OWN_BACKGROUND = 49
BACKGROUND_TO_FOREGROUND = -10


class Screen(NamedTuple):
    """What stdout can show. A pipe or a file has no size."""

    columns: int | None = None
    lines: int | None = None
    colour: bool = True
    unicode: bool = True

    @property
    def can_halve(self) -> bool:
        """Whether half-block characters can show two rows in one line."""
        return self.colour and self.unicode


def has_half_blocks() -> bool:
    """Return whether the encoding of stdout has half blocks."""
    return bool(UPPER_HALF.encode(sys.stdout.encoding, "ignore"))


def lines_of(board: Board, palette: Palette, screen: Screen) -> Iterator[str]:
    """Yield the lines of a board, none of them wider than the screen."""
    rows = [row[:screen.columns] for row in board] if screen.columns else board
    if needs_halving(len(board[0]), len(board), screen):
        return halved_lines(rows, palette)
    return whole_lines(rows, palette, screen)


def needs_halving(width: int, height: int, screen: Screen) -> bool:
    """Tell whether so many positions are better drawn in half blocks."""
    is_too_wide = 2 * width > (screen.columns or inf)
    is_too_high = height > (screen.lines or inf)
    return (is_too_wide or is_too_high) and screen.can_halve


def misfit(columns: int, rows: int, halved: bool, screen: Screen) -> str:
    """Say why a drawing does not fit the screen; return "" if it fits."""
    lines = rows // 2 + 1 if halved else rows
    if columns > (screen.columns or inf):
        fault = (f"narrow: showing only the left {screen.columns} of the "
                 f"maze's {columns} columns")
    elif lines > (screen.lines or inf):
        fault = f"low for the menu and the maze's {lines} lines"
    else:
        return ""
    return f"the terminal is too {fault}"


def whole_lines(rows: Board, palette: Palette,
                screen: Screen) -> Iterator[str]:
    """Yield one line for each row.

    A tile takes two columns if there is room, because it then looks square.
    """
    width = 2 if 2 * len(rows[0]) <= (screen.columns or inf) else 1
    if screen.colour:
        texts = [f"\x1b[{look.ansi}m" + " " * width for look in palette]
        end = RESET + "\n"
    else:
        texts = [look.plain * width for look in palette]
        end = "\n"
    for row in rows:
        yield "".join([texts[tile] for tile in row]) + end


def halved_lines(rows: Board, palette: Palette) -> Iterator[str]:
    """Yield one line for every two rows, with one column per tile."""
    for upper_row, lower_row in pairs_of(rows):
        texts = [_half_block(palette[upper].ansi, palette[lower].ansi)
                 for upper, lower in zip(upper_row, lower_row)]
        yield "".join(texts) + RESET + "\n"


def pairs_of(rows: Board) -> Iterator[tuple[bytearray, bytearray]]:
    """Return the rows two by two. A last row alone gets a blank one below."""
    blank = bytearray([Tile.BLANK]) * len(rows[0])
    return zip_longest(rows[0::2], rows[1::2], fillvalue=blank)


@cache
def _half_block(upper: int, lower: int) -> str:
    """Return one character whose halves have the two given colours.

    Both colours are ANSI background codes.
    """
    if upper == lower:
        return f"\x1b[{upper}m "
    # The terminal's default background cannot be used as a foreground colour.
    if upper == OWN_BACKGROUND:
        ink, paper, glyph = lower, upper, LOWER_HALF
    else:
        ink, paper, glyph = upper, lower, UPPER_HALF
    return f"\x1b[{ink + BACKGROUND_TO_FOREGROUND};{paper}m{glyph}"

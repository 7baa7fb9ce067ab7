"""Tiles to text, in the widest form that the terminal has room for."""

from collections.abc import Iterator
from typing import NamedTuple

from gfx.board import Board, Tile, ViewState
from gfx.palette import Look, looks

RESET = "\x1b[0m"
UPPER_HALF, LOWER_HALF = "\u2580", "\u2584"
_OWN_BACKGROUND = 49
_BACKGROUND_TO_FOREGROUND = -10


class Screen(NamedTuple):
    """What stdout can show. A pipe or a file has no ``columns``."""

    columns: int | None = None
    colour: bool = True
    half_blocks: bool = True


def render(board: Board, view: ViewState, screen: Screen) -> Iterator[str]:
    """Yield the lines of a board, none of them wider than the screen."""
    styles = looks(view)
    roomy = screen.columns is None or 2 * len(board.rows[0]) <= screen.columns
    rows = [row[:screen.columns] for row in board.rows]
    if not roomy and screen.colour and screen.half_blocks:
        return _half_block_lines(rows, styles)
    width = 2 if roomy else 1
    texts = {int(tile): f"\x1b[{look.ansi}m{' ' * width}" if screen.colour
             else look.plain[:width] for tile, look in styles.items()}
    end = RESET + "\n" if screen.colour else "\n"
    return ("".join(map(texts.__getitem__, row)) + end for row in rows)


def cut_note(board: Board, screen: Screen) -> str | None:
    """Return what to say when only a part of the board fits."""
    needed = len(board.rows[0])
    if screen.columns is None or needed <= screen.columns:
        return None
    return (f"the terminal is too narrow: showing only the left "
            f"{screen.columns} of the maze's {needed} columns")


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

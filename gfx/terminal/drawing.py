"""Draw the maze for the menu, in the widest form that fits the terminal."""

import sys
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from gfx.geometry import Rect
from gfx.scene.palette import Palette, Tile
from gfx.scene.picture import Rows, Scene, render
from gfx.scene.scale import Scale

RESET = "\x1b[0m"
UPPER_HALF, LOWER_HALF = "\u2580", "\u2584"
_A_PIXEL_A_POSITION = Scale(2)
_ROWS_A_BAND = 256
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


def lines_of(scene: Scene, palette: Palette, screen: Screen) -> Iterator[str]:
    """Yield the lines of a scene, none of them wider than the screen."""
    whole = _A_PIXEL_A_POSITION.whole(scene.tilemap.maze)
    scene = scene._replace(tilemap=scene.tilemap.as_in_file())
    wide_enough = 2 * whole.width <= (screen.columns or inf)
    halved = screen.can_halve and not (
        wide_enough and whole.height <= (screen.lines or inf))
    width = 2 if wide_enough else 1
    texts = [f"\x1b[{look.ansi}m{' ' * width}" if screen.colour
             else look.plain * width for look in palette]
    end = RESET + "\n" if screen.colour else "\n"
    for top in range(0, whole.height, _ROWS_A_BAND):
        rows = render(scene, _A_PIXEL_A_POSITION, whole.within(
            Rect(0, top, screen.columns or whole.width, _ROWS_A_BAND)))
        yield from _half_block_lines(rows, palette) if halved else (
            "".join(map(texts.__getitem__, row)) + end for row in rows)


def cut_note(scene: Scene, screen: Screen) -> str | None:
    """Return a warning if the scene does not fit the screen, else None."""
    columns, lines = _A_PIXEL_A_POSITION.whole(scene.tilemap.maze).size
    if screen.can_halve:
        lines = lines // 2 + 1
    if columns > (screen.columns or inf):
        fault = (f"narrow: showing only the left {screen.columns} of the "
                 f"maze's {columns} columns")
    elif lines > (screen.lines or inf):
        fault = f"low for the menu and the maze's {lines} lines"
    else:
        return None
    return f"the terminal is too {fault}; --tui shows a maze of any size"


def _half_block_lines(rows: Rows, palette: Palette) -> Iterator[str]:
    """Yield one line for every two rows, with one column per tile."""
    texts = {(int(upper), int(lower)): _half_block(palette[upper].ansi,
                                                   palette[lower].ansi)
             for upper in Tile for lower in Tile}
    nothing = bytearray([Tile.BLANK]) * len(rows[0])
    for pair in zip(rows[::2], [*rows[1::2], nothing]):
        yield "".join(map(texts.__getitem__, zip(*pair))) + RESET + "\n"


def _half_block(upper: int, lower: int) -> str:
    """Return one character whose halves have the two given colours.

    Both colours are ANSI background codes.
    """
    if upper == lower:
        return f"\x1b[{upper}m "
    # The terminal's default background cannot be used as a foreground colour.
    ink, paper, glyph = ((lower, upper, LOWER_HALF) if upper == OWN_BACKGROUND
                         else (upper, lower, UPPER_HALF))
    return f"\x1b[{ink + BACKGROUND_TO_FOREGROUND};{paper}m{glyph}"

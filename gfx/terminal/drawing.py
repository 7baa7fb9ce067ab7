"""Draw the maze for the menu, in the widest form that fits the terminal."""

import sys
from collections.abc import Iterator
from functools import cache
from math import inf
from typing import NamedTuple

from gfx import bonuses
from gfx.geometry import Rect
from gfx.scene.palette import Palette, Tile
from gfx.scene.picture import Rows, Scene, render
from gfx.scene.scale import Scale
from gfx.scene.square_chart import SquareChart

RESET = "\x1b[0m"
UPPER_HALF, LOWER_HALF = "\u2580", "\u2584"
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


class Layout(NamedTuple):
    """A scale, whether a line holds two rows, and whether columns merge."""

    scale: Scale
    halved: bool
    squeezed: bool = False


def has_half_blocks() -> bool:
    """Return whether the encoding of stdout has half blocks."""
    return bool(UPPER_HALF.encode(sys.stdout.encoding, "ignore"))


def lines_of(scene: Scene, palette: Palette, screen: Screen) -> Iterator[str]:
    """Yield the lines of a scene, none of them wider than the screen."""
    scale, halved, squeezed = _layout(scene, screen)
    whole = scale.whole(scene.chart.size)
    if isinstance(scene.chart, SquareChart):
        scene = scene._replace(
            chart=SquareChart(scene.chart.tilemap.as_in_file()))
    width = 2 if 2 * whole.width <= (screen.columns or inf) else 1
    texts = [f"\x1b[{look.ansi}m{' ' * width}" if screen.colour
             else look.plain * width for look in palette]
    end = RESET + "\n" if screen.colour else "\n"
    columns = screen.columns or whole.width
    for top in range(0, whole.height, _ROWS_A_BAND):
        rows = render(scene, scale, whole.within(Rect(
            0, top, whole.width if squeezed else columns, _ROWS_A_BAND)),
            False)
        if squeezed:
            rows = [bonuses.menu_layout.squeezed(row, columns) for row in rows]
        yield from _halved_lines(rows, palette, screen) if halved else (
            "".join(map(texts.__getitem__, row)) + end for row in rows)


def cut_note(scene: Scene, screen: Screen) -> str | None:
    """Return a warning if the scene does not fit the screen, else None."""
    scale, halved, squeezed = _layout(scene, screen)
    columns, lines = scale.whole(scene.chart.size).size
    if halved:
        lines = lines // 2 + 1
    if columns > (screen.columns or inf) and not squeezed:
        fault = (f"narrow: showing only the left {screen.columns} of the "
                 f"maze's {columns} columns")
    elif lines > (screen.lines or inf):
        fault = f"low for the menu and the maze's {lines} lines"
    else:
        return None
    return f"the terminal is too {fault}; --tui shows a maze of any size"


def _layout(scene: Scene, screen: Screen) -> Layout:
    """Choose the form in which a scene fits the screen best."""
    chart, columns = scene.chart, screen.columns or inf
    if isinstance(chart, SquareChart):  # Each position is one pixel.
        width, height = Scale(2).whole(chart.size).size
        return Layout(Scale(2), screen.can_halve and (
            2 * width > columns or height > (screen.lines or inf)))
    return bonuses.menu_layout.layout_for(chart, columns)


def _halved_lines(rows: Rows, palette: Palette,
                  screen: Screen) -> Iterator[str]:
    """Yield one line for every two rows, with one column per tile."""
    @cache
    def text(upper: int, lower: int) -> str:
        if screen.can_halve:
            return _half_block(palette[upper].ansi, palette[lower].ansi)
        return bonuses.plain_pairs.plain_pair(palette[upper].plain,
                                              palette[lower].plain)

    nothing = bytearray([Tile.BLANK]) * len(rows[0])
    for pair in zip(rows[::2], [*rows[1::2], nothing]):
        yield "".join(map(text, *pair)) + RESET * screen.can_halve + "\n"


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

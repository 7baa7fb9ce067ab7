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
    layout = _layout(scene, screen)
    whole = layout.scale.whole(scene.chart.size)
    if isinstance(scene.chart, SquareChart):
        scene = scene._replace(
            chart=SquareChart(scene.chart.tilemap.as_in_file()))
    columns = screen.columns or whole.width
    width = whole.width if layout.squeezed else columns
    # A large maze is drawn band by band, so that it needs little memory.
    for top in range(0, whole.height, _ROWS_A_BAND):
        band = whole.within(Rect(0, top, width, _ROWS_A_BAND))
        rows = render(scene, layout.scale, band, smooth=False)
        if layout.squeezed:
            rows = [bonuses.menu_layout.squeezed(row, columns) for row in rows]
        if layout.halved:
            yield from _halved_lines(rows, palette, screen)
        else:
            yield from _whole_lines(rows, palette, screen)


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
    columns, lines = screen.columns or inf, screen.lines or inf
    if not isinstance(scene.chart, SquareChart):
        return bonuses.menu_layout.layout_for(scene.chart, columns)
    scale = Scale(2)  # A wall is one pixel wide, and so is a cell.
    width, height = scale.whole(scene.chart.size).size
    is_too_large = 2 * width > columns or height > lines
    return Layout(scale, halved=is_too_large and screen.can_halve)


def _whole_lines(rows: Rows, palette: Palette,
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


def _halved_lines(rows: Rows, palette: Palette,
                  screen: Screen) -> Iterator[str]:
    """Yield one line for every two rows, with one column per tile."""
    @cache
    def text(upper: int, lower: int) -> str:
        if screen.can_halve:
            return _half_block(palette[upper].ansi, palette[lower].ansi)
        return bonuses.plain_pairs.plain_pair(palette[upper].plain,
                                              palette[lower].plain)

    if len(rows) % 2 == 1:
        rows = [*rows, bytearray([Tile.BLANK]) * len(rows[0])]
    end = RESET + "\n" if screen.can_halve else "\n"
    for upper_row, lower_row in zip(rows[0::2], rows[1::2]):
        yield "".join(map(text, upper_row, lower_row)) + end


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

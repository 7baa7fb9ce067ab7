"""The menu's drawing of a maze that is not a plain one."""

from collections.abc import Iterator
from math import inf

from gfx.bonus.explore.activity import Activity
from gfx.bonus.scene.palette import palette
from gfx.bonus.scene.scale import Scale
from gfx.bonus.scene.scene import Scene, render
from gfx.bonus.scene.square_chart import SquareChart
from gfx.bonus.tilings.menu_layout import Layout, layout_for, squeezed
from gfx.bonus.tui.plain_pairs import plain_pair
from gfx.geometry import Rect
from gfx.scene.palette import Palette
from gfx.terminal import drawing
from gfx.terminal.drawing import Screen

_ROWS_A_BAND = 256
_ONE_PIXEL_A_POSITION = Scale(2)


def drawing_of(mode: Activity,
               screen: Screen) -> tuple[Iterator[str], str | None]:
    """Return the lines of a mode's maze, and a warning if they do not fit."""
    scene = mode.scene()
    if isinstance(scene.chart, SquareChart):
        scene = scene._replace(chart=scene.chart.as_in_file)
        size = _ONE_PIXEL_A_POSITION.whole(scene.chart.size).size
        layout = Layout(_ONE_PIXEL_A_POSITION,
                        drawing.needs_halving(*size, screen))
    else:
        layout = layout_for(scene.chart, screen.columns or inf)
    columns, rows = layout.scale.whole(scene.chart.size).size
    if layout.squeezed:
        columns = screen.columns or columns
    return (_lines(scene, layout, palette(mode.colours), screen),
            drawing.cut_note(columns, rows, layout.halved, screen))


def _lines(scene: Scene, layout: Layout, looks: Palette,
           screen: Screen) -> Iterator[str]:
    """Yield the lines band by band, so that they need little memory."""
    whole = layout.scale.whole(scene.chart.size)
    columns = screen.columns or whole.width
    width = whole.width if layout.squeezed else columns
    for top in range(0, whole.height, _ROWS_A_BAND):
        band = whole.within(Rect(0, top, width, _ROWS_A_BAND))
        rows = render(scene, layout.scale, band, smooth=False)
        if layout.squeezed:
            rows = [squeezed(row, columns) for row in rows]
        if not layout.halved:
            yield from drawing.whole_lines(rows, looks, screen)
        elif screen.can_halve:
            yield from drawing.halved_lines(rows, looks)
        else:
            for pair in drawing.pairs_of(rows):
                marks = [plain_pair(looks[upper].plain, looks[lower].plain)
                         for upper, lower in zip(*pair)]
                yield "".join(marks) + "\n"

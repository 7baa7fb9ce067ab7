"""The menu for a maze that may not be a plain one."""

from collections.abc import Iterator
from math import inf

from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.status import facts_about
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
from gfx.terminal.menu import Menu

_ROWS_A_BAND = 256
_ONE_PIXEL_A_POSITION = Scale(2)


class AnyMenu(Menu):
    """The plain menu, which can draw the maze of any controller."""

    session: Controller

    def __init__(self, controller: Controller, mention_tui: bool) -> None:
        """Remember the controller, and whether to give the tip on --tui."""
        super().__init__(controller)
        if not mention_tui:
            self._tip = ""

    def _facts(self) -> list[str]:
        """Return the parts of the status line, for any maze."""
        return facts_about(self.session)

    def _drawing(self, screen: Screen) -> tuple[Iterator[str], str]:
        """Return the lines of the maze, and why they do not fit, if so."""
        scene = self.session.mode.scene()
        if isinstance(scene.chart, SquareChart):
            scene = scene._replace(chart=scene.chart.as_in_file())
            size = _ONE_PIXEL_A_POSITION.whole(scene.chart.size).size
            layout = Layout(_ONE_PIXEL_A_POSITION,
                            drawing.needs_halving(*size, screen))
        else:
            layout = layout_for(scene.chart, screen.columns or inf)
        columns, rows = layout.scale.whole(scene.chart.size).size
        if layout.squeezed:
            columns = screen.columns or columns
        looks = palette(self.session.explorer.colours)
        return (_lines(scene, layout, looks, screen),
                drawing.misfit(columns, rows, layout.halved, screen))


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

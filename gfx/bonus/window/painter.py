"""Paint a frame of the window, with any table and the figures of the panel."""

from dataclasses import replace

from gfx.bonus.controller.key_names import key_at
from gfx.bonus.controller.panel import ModePainter
from gfx.bonus.scene import sprites
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.words import Box, Figure
from gfx.geometry import Point, Rect
from gfx.keypress import KeyPress
from gfx.scene import font
from gfx.scene.palette import BACKGROUND, BOX, LOOKS
from gfx.scene.words import Span
from gfx.window import hud
from gfx.window.canvas import Canvas

_COLUMN_GAP = 10
# These spaces keep a figure's place free. They are not widened like a gap.
_ROOM_FOR_A_FIGURE = "\u00a0" * 3


class WindowPainter(ModePainter):
    """Paints all that a controller shows into a window."""

    def paint(self, canvas: Canvas, with_maze: bool) -> None:
        """Paint the plain frame, and then the figures and any table."""
        super().paint(canvas, with_maze)
        for word in hud.lay_out(canvas.bounds, self.dot, self.panel()):
            if isinstance(word.span, Figure):
                _paint_figure(canvas, word, word.span)
        box = self.session.box()
        if box and box.share is None:  # The plain frame shows any progress.
            _paint_table(canvas, Rect(0, 0, *self.area), self.dot, box)

    def key_at(self, canvas: Canvas, point: Point) -> KeyPress | None:
        """Return the key whose name is at a point of the panel, if any."""
        lines = self.panel()
        words = hud.lay_out(canvas.bounds, self.dot, lines)
        for line in lines:
            first, words = words[0], words[len(line):]
            if abs(point[1] - first.rect.middle[1]) < hud.LINE * self.dot / 2:
                return key_at(line, (point[0] - first.rect.left) / first.dot,
                              lambda text: font.width(hud.spaced(text)))
        return None

    def _legend(self) -> list[Span]:
        """Explain the marks, and leave room for those that are figures."""
        return [replace(span, text=_ROOM_FOR_A_FIGURE)
                if isinstance(span, Figure) else span
                for span in super()._legend()]


def _paint_figure(canvas: Canvas, word: hud.Word, figure: Figure) -> None:
    """Paint a sprite in a word's place."""
    looks = {Tile.PLAYER: figure.ink, Tile.HEADING: LOOKS[Tile.HEADING]}
    size = len(figure.sprite) * word.dot
    for rect, tile in sprites.spans(figure.sprite, Tile.PLAYER, size):
        canvas.fill(rect.moved(word.rect.left, word.rect.top - 2 * word.dot),
                    looks.get(tile, BACKGROUND).rgb)


def _paint_table(canvas: Canvas, area: Rect, dot: int, box: Box) -> None:
    """Paint a table in the middle of an area, with smaller dots if need be."""
    widths = [max(font.width(hud.spaced(span.text)) for span in column)
              for column in zip(*box.rows)]
    width = sum(widths) + _COLUMN_GAP * (len(widths) - 1)
    inside, dot = hud.paint_box(canvas, area, dot, width,
                                len(box.rows) * hud.LINE)
    for number, row in enumerate(box.rows):
        x, y = inside.left, inside.top + (number * hud.LINE + 1) * dot
        for span, room, align in zip(row, widths, box.align):
            text = hud.spaced(span.text)
            spare = (room - font.width(text)) * dot
            indent = {"<": 0, "^": spare // 2, ">": spare}[align]
            canvas.text((x + indent, y), text, dot, span.ink.rgb, BOX.rgb)
            x += (room + _COLUMN_GAP) * dot

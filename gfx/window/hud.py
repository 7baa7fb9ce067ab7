"""Paint the text panel under the maze, and the box shown over the maze."""

from collections.abc import Sequence

from gfx import bonuses
from gfx.geometry import Rect
from gfx.scene import font
from gfx.scene.palette import ACCENT, BACKGROUND, BOX, FAINT_TEXT
from gfx.scene.words import GAP, Box, Span
from gfx.window.canvas import Canvas

# Lengths are in dots of the font.
_LINE = font.HEIGHT + 2
_PADDING = 4
_COLUMN_GAP = 10
_BAR = 200, 5
PANEL_DOTS = 3 * _LINE + _PADDING


def paint_panel(canvas: Canvas, dot: int,
                lines: Sequence[Sequence[Span]]) -> None:
    """Paint the panel's lines centred, shrinking any line that is too long.

    ``dot`` is the size of one dot of the font, in pixels.
    """
    top = canvas.bounds.height - PANEL_DOTS * dot
    canvas.fill(Rect(0, top, canvas.bounds.width, PANEL_DOTS * dot), BOX.rgb)
    for number, line in enumerate(lines):
        _paint_line(canvas, top + (_PADDING + number * _LINE) * dot, dot, line)


def _paint_line(canvas: Canvas, top: int, dot: int,
                line: Sequence[Span]) -> None:
    """Paint a line centred. If it is too long, its dots get smaller."""
    room, smallest_dot = canvas.bounds.width, (dot + 1) // 2
    spans, dots = [], 0
    for span in line:
        text = _abridged(_spaced(span.text), room // smallest_dot)
        spans.append(span._replace(text=text))
        dots += len(span.sprite) if span.sprite else font.width(text)
    size = max(smallest_dot, min(dot, room // max(1, dots)))
    x = max(0, room - dots * size) // 2
    y = top + (dot - size) * font.HEIGHT // 2
    for text, ink, sprite in spans:
        if sprite:
            bonuses.panel_sprites.paint_sprite(canvas, (x, y - 2 * size), size,
                                               sprite, ink)
            x += len(sprite) * size
        else:
            x = canvas.text((x, y), text, size, ink.rgb, BOX.rgb)


def paint_box(canvas: Canvas, area: Rect, dot: int, box: Box) -> None:
    """Paint a table in the middle of an area.

    ``dot`` is the size of one dot of the font, in pixels. It is reduced if the
    table would not fit.
    """
    rows = [[Span(_spaced(text), ink) for text, ink, _ in row]
            for row in box.rows]
    widths = [max(font.width(span.text) for span in column) + _COLUMN_GAP
              for column in zip(*rows)]
    height = len(box.rows) * _LINE
    if box.share is not None:
        widths[0] += max(0, _BAR[0] - sum(widths))
        height += _PADDING + _BAR[1]
    width = sum(widths) - _COLUMN_GAP
    dot = max(1, min(dot, area.width // (width + 4 * _PADDING),
                     area.height // (height + 3 * _PADDING)))
    inside = area.centred(width * dot, height * dot)
    paper = inside.inset(-2 * _PADDING * dot)
    canvas.fill(paper.inset(-max(1, dot // 2)).within(area), FAINT_TEXT.rgb)
    canvas.fill(paper.within(area), BOX.rgb)
    for number, row in enumerate(rows):
        x, y = inside.left, inside.top + (number * _LINE + 1) * dot
        for (text, ink, _), room, align in zip(row, widths, box.align):
            spare = (room - _COLUMN_GAP - font.width(text)) * dot
            indent = {"<": 0, "^": spare // 2, ">": spare}[align]
            canvas.text((x + indent, y), text, dot, ink.rgb, BOX.rgb)
            x += room * dot
    if box.share is not None:
        bar = Rect(inside.left, inside.top + (height - _BAR[1]) * dot,
                   inside.width, _BAR[1] * dot)
        canvas.fill(bar, BACKGROUND.rgb)
        canvas.fill(bar._replace(width=round(bar.width * box.share)),
                    ACCENT.rgb)


def _spaced(text: str) -> str:
    """Widen the gaps in a text, as this font's space is narrow."""
    return text.replace(GAP, GAP + " ")


def _abridged(text: str, room: int) -> str:
    """Replace the middle of a text with "..." if it exceeds ``room`` dots."""
    half = max(1, room // (2 * font.WIDEST) - 2)
    if len(text) <= room and font.width(text) <= room:
        return text
    return f"{text[:half]}...{text[-half:]}"

"""Paint the text panel under the maze, and the box that shows progress."""

from typing import NamedTuple

from gfx.geometry import Rect
from gfx.scene import font
from gfx.scene.palette import ACCENT, BACKGROUND, BOX, FAINT_TEXT, TEXT
from gfx.scene.words import GAP, Span
from gfx.window.canvas import Canvas

# Lengths are in dots of the font. ``dot`` is the size of one, in pixels.
LINE = font.HEIGHT + 2
PADDING = 4
PANEL_DOTS = 3 * LINE + PADDING
_BAR_WIDTH, _BAR_HEIGHT = 190, 5


class Word(NamedTuple):
    """A span with its text as it is drawn, its place, and its dots' size."""

    span: Span
    text: str
    rect: Rect
    dot: int


def paint_panel(canvas: Canvas, dot: int, lines: list[list[Span]]) -> None:
    """Paint the panel at the bottom of a canvas."""
    top = canvas.bounds.height - PANEL_DOTS * dot
    canvas.fill(Rect(0, top, canvas.bounds.width, PANEL_DOTS * dot), BOX.rgb)
    for word in lay_out(canvas.bounds, dot, lines):
        canvas.text((word.rect.left, word.rect.top), word.text, word.dot,
                    word.span.ink.rgb, BOX.rgb)


def lay_out(window: Rect, dot: int, lines: list[list[Span]]) -> list[Word]:
    """Centre each line of the panel. A long line gets smaller dots."""
    room, smallest_dot = window.width, (dot + 1) // 2
    top = window.height - (PANEL_DOTS - PADDING) * dot
    words = []
    for line in lines:
        texts = [_abridged(spaced(span.text), room // smallest_dot)
                 for span in line]
        dots = sum(font.width(text) for text in texts)
        size = max(smallest_dot, min(dot, room // max(1, dots)))
        x = max(0, room - dots * size) // 2
        y = top + (dot - size) * font.HEIGHT // 2
        for span, text in zip(line, texts):
            rect = Rect(x, y, font.width(text) * size, font.HEIGHT * size)
            words.append(Word(span, text, rect, size))
            x += rect.width
        top += LINE * dot
    return words


def paint_progress(canvas: Canvas, area: Rect, dot: int, words: str,
                   share: float) -> None:
    """Paint a box with some words, and a bar that is full at a share of 1."""
    inside, dot = paint_box(canvas, area, dot, _BAR_WIDTH,
                            LINE + PADDING + _BAR_HEIGHT)
    left, top, width, height = inside
    canvas.text((left, top + dot), spaced(words), dot, TEXT.rgb, BOX.rgb)
    right = left + width - font.width("4 quits") * dot
    canvas.text((right, top + dot), "4 quits", dot, FAINT_TEXT.rgb, BOX.rgb)
    bar = Rect(left, top + height - _BAR_HEIGHT * dot, width,
               _BAR_HEIGHT * dot)
    canvas.fill(bar, BACKGROUND.rgb)
    canvas.fill(bar._replace(width=round(width * share)), ACCENT.rgb)


def paint_box(canvas: Canvas, area: Rect, dot: int, width: int,
              height: int) -> tuple[Rect, int]:
    """Paint an empty box of so many dots in the middle of an area.

    Return its inside, and the size of its dots, which shrink if they must.
    """
    dot = max(1, min(dot, area.width // (width + 4 * PADDING),
                     area.height // (height + 3 * PADDING)))
    inside = area.centred(width * dot, height * dot)
    paper = inside.inset(-2 * PADDING * dot)
    canvas.fill(paper.inset(-max(1, dot // 2)).within(area), FAINT_TEXT.rgb)
    canvas.fill(paper.within(area), BOX.rgb)
    return inside, dot


def spaced(text: str) -> str:
    """Widen the gaps in a text, as this font's space is narrow."""
    return text.replace(GAP, GAP + " ")


def _abridged(text: str, room: int) -> str:
    """Replace the middle of a text with "..." if it exceeds ``room`` dots."""
    half = max(1, room // (2 * font.WIDEST) - 2)
    if len(text) <= room and font.width(text) <= room:
        return text
    return f"{text[:half]}...{text[-half:]}"

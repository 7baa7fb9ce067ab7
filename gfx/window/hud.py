"""The words in the window: keys, status, help and progress."""

from collections.abc import Sequence

from gfx.geometry import Rect
from gfx.palette import ACCENT, BACKGROUND, BOX, FAINT_TEXT, RGB, TEXT
from gfx.window import font
from gfx.window.canvas import Canvas
from gfx.window.keys import KEYS
from mazegen import Maze

# Lengths are in dots of the font.
_LINE = font.HEIGHT + 2
_PADDING = 4
PANEL_DOTS = 3 * _LINE + _PADDING
_GAP = "   "

Span = tuple[str, RGB]


def facts(maze: Maze) -> list[str]:
    """List what the status line says about the maze."""
    origin = ["loaded file"]
    if maze.algorithm:
        origin = [maze.algorithm, "perfect" if maze.perfect else "board",
                  f"seed {maze.seed}"]
    return [f"{maze.width}x{maze.height}", *origin,
            f"path {len(maze.solution)}" if maze.solution else "no path"]


def paint_panel(canvas: Canvas, dot: int, status: Sequence[str],
                message: str) -> None:
    """Paint the keys, the status and the last message under the maze."""
    top = canvas.bounds.height - PANEL_DOTS * dot
    panel = canvas.bounds._replace(top=top, height=PANEL_DOTS * dot)
    canvas.fill(panel, BOX)
    legend = [span for key in KEYS if key.legend for span in (
        (_GAP, TEXT), (key.label, ACCENT), (f" {key.legend}", TEXT))][1:]
    for number, spans in enumerate(
            (legend, [(_GAP.join(status), FAINT_TEXT)], [(message, ACCENT)])):
        _paint_centred(canvas, panel, top + (_PADDING + number * _LINE) * dot,
                       dot, spans)


def paint_help(canvas: Canvas, area: Rect, dot: int) -> None:
    """Paint the list of all keys over the maze."""
    labels = max(font.width(key.label) for key in KEYS)
    gap = font.width(_GAP)
    width = labels + gap + max(font.width(key.help) for key in KEYS)
    height = len(KEYS) * _LINE
    dot = max(1, min(dot, area.width // (width + 4 * _PADDING),
                     area.height // (height + 4 * _PADDING)))
    inside = _paint_box(canvas, area, dot, width, height)
    for number, key in enumerate(KEYS):
        top = inside.top + (number * _LINE + 1) * dot
        canvas.text(inside.left + (labels - font.width(key.label)) * dot, top,
                    key.label, dot, ACCENT, BOX)
        canvas.text(inside.left + (labels + gap) * dot, top, key.help, dot,
                    TEXT, BOX)


def paint_progress(canvas: Canvas, area: Rect, dot: int, label: str,
                   share: float, seconds: float) -> None:
    """Paint a progress bar over the maze."""
    inside = _paint_box(canvas, area, dot, 200, 2 * _LINE)
    _paint_centred(canvas, inside, inside.top, dot, [
        (f"{label}  {seconds:.0f} s", TEXT), (f"{_GAP}4 quits", FAINT_TEXT)])
    bar = inside._replace(top=inside.top + (_LINE + _PADDING) * dot,
                          height=5 * dot)
    canvas.fill(bar, BACKGROUND)
    canvas.fill(bar._replace(width=round(bar.width * share)), ACCENT)


def _paint_box(canvas: Canvas, area: Rect, dot: int, width: int,
               height: int) -> Rect:
    """Paint an empty box in the middle of an area; return its inside."""
    inside = area.centred(width * dot, height * dot)
    box = inside.inset(-2 * _PADDING * dot)
    canvas.fill(box.inset(-max(1, dot // 2)).within(area), FAINT_TEXT)
    canvas.fill(box.within(area), BOX)
    return inside


def _paint_centred(canvas: Canvas, box: Rect, top: int, dot: int,
                   spans: Sequence[Span]) -> None:
    """Paint a line of text, in smaller letters if it is too long."""
    least = (dot + 1) // 2
    spans = [(_abridged(text, box.width // least), ink) for text, ink in spans]
    width = max(1, sum(font.width(text) for text, _ in spans))
    size = max(least, min(dot, box.width // width))
    left = box.left + max(0, box.width - width * size) // 2
    top += (dot - size) * font.HEIGHT // 2
    for text, ink in spans:
        left = canvas.text(left, top, text, size, ink, BOX)


def _abridged(text: str, room: int) -> str:
    """Cut the middle out of a text that is too long even in small letters."""
    half = max(1, room // (2 * font.WIDEST) - 2)
    return text if len(text) <= 2 * half + 3 else (
        f"{text[:half]}...{text[-half:]}")

"""The words in the window: keys, status, help and progress."""

from collections.abc import Sequence

from gfx.palette import ACCENT, BACKGROUND, BOX, FAINT_TEXT, RGB, TEXT
from gfx.window import font
from gfx.window.canvas import Canvas, Rect
from gfx.window.keys import KEYS
from mazegen import Maze

_DOT = 2
_LINE_DOTS = font.HEIGHT + 2
_LINE = _LINE_DOTS * _DOT
_PADDING = 8
PANEL_HEIGHT = 3 * _LINE + _PADDING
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


def paint_panel(canvas: Canvas, status: Sequence[str], message: str) -> None:
    """Paint the keys, the status and the last message under the maze."""
    top = canvas.bounds.height - PANEL_HEIGHT
    panel = canvas.bounds._replace(top=top, height=PANEL_HEIGHT)
    canvas.fill(panel, BOX)
    legend = [span for key in KEYS if key.legend for span in (
        (_GAP, TEXT), (key.label, ACCENT), (f" {key.legend}", TEXT))][1:]
    for number, spans in enumerate(
            (legend, [(_GAP.join(status), FAINT_TEXT)], [(message, ACCENT)])):
        _paint_centred(canvas, panel, top + _PADDING + number * _LINE, spans)


def paint_help(canvas: Canvas, area: Rect) -> None:
    """Paint the list of all keys over the maze."""
    labels = max(font.width(key.label) for key in KEYS)
    gap = font.width(_GAP)
    width = labels + gap + max(font.width(key.help) for key in KEYS)
    height = len(KEYS) * _LINE_DOTS
    dot = _DOT if ((width + 2 * _PADDING) * _DOT <= area.width
                   and (height + 2 * _PADDING) * _DOT <= area.height) else 1
    inside = _paint_box(canvas, area, width * dot, height * dot)
    for number, key in enumerate(KEYS):
        top = inside.top + (number * _LINE_DOTS + 1) * dot
        canvas.text(inside.left + (labels - font.width(key.label)) * dot, top,
                    key.label, dot, ACCENT, BOX)
        canvas.text(inside.left + (labels + gap) * dot, top, key.help, dot,
                    TEXT, BOX)


def paint_progress(canvas: Canvas, area: Rect, label: str, share: float,
                   seconds: float) -> None:
    """Paint a progress bar over the maze."""
    inside = _paint_box(canvas, area, 400, 2 * _LINE)
    _paint_centred(canvas, inside, inside.top, [
        (f"{label}  {seconds:.0f} s", TEXT), (f"{_GAP}4 quits", FAINT_TEXT)])
    bar = inside._replace(top=inside.top + _LINE + _PADDING, height=10)
    canvas.fill(bar, BACKGROUND)
    canvas.fill(bar._replace(width=round(bar.width * share)), ACCENT)


def _paint_box(canvas: Canvas, area: Rect, width: int, height: int) -> Rect:
    """Paint an empty box in the middle of an area; return its inside."""
    inside = Rect((area.width - width) // 2, (area.height - height) // 2,
                  width, height)
    canvas.fill(inside.inset(-2 * _PADDING - 1).within(area), FAINT_TEXT)
    canvas.fill(inside.inset(-2 * _PADDING).within(area), BOX)
    return inside


def _paint_centred(canvas: Canvas, box: Rect, top: int,
                   spans: Sequence[Span]) -> None:
    """Paint a line of text, in small letters if it is too long for large."""
    spans = [(_abridged(text, box.width), ink) for text, ink in spans]
    width = sum(font.width(text) for text, _ in spans)
    dot = _DOT if width * _DOT <= box.width else 1
    left = box.left + max(0, box.width - width * dot) // 2
    top += (_DOT - dot) * font.HEIGHT // 2
    for text, ink in spans:
        left = canvas.text(left, top, text, dot, ink, BOX)


def _abridged(text: str, room: int) -> str:
    """Cut the middle out of a text that is too long even in small letters."""
    half = room // (2 * font.WIDEST) - 2
    return text if len(text) <= 2 * half + 3 else (
        f"{text[:half]}...{text[-half:]}")

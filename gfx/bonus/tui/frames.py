"""Turn a viewer into rows of glyphs, and redraw only the changed glyphs."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest

from blessed import Terminal

from gfx.bonus.controller.key_names import key_at
from gfx.bonus.controller.panel import ModePainter
from gfx.bonus.controller.viewer import Change, Viewer
from gfx.bonus.scene.words import Box
from gfx.bonus.tui.inks import Glyph, Inks
from gfx.geometry import Size
from gfx.keypress import KeyPress
from gfx.scene.palette import ACCENT, TEXT, Palette
from gfx.scene.picture import Picture
from gfx.scene.words import Span

_PANEL_LINES = 3
_FEWEST_LINES_FOR_PANEL = 10
_BAR_LENGTH = 30

GlyphRow = list[Glyph]


class Frames:
    """The contents of the screen, for a terminal of one size.

    Attributes:
        size: The terminal's columns and lines.
        area: The size of the maze's area in pixels. A character holds two
            pixels, one above the other.
    """

    def __init__(self, terminal: Terminal, inks: Inks, size: Size) -> None:
        """Start as if nothing were on the screen."""
        self._terminal, self._inks, self.size = terminal, inks, size
        self._panel_lines = (_PANEL_LINES if size[1] >= _FEWEST_LINES_FOR_PANEL
                             else min(1, size[1] - 1))
        self.area = size[0], 2 * (size[1] - self._panel_lines)
        self._shown: list[GlyphRow] = []
        self._panel: list[list[Span]] = []
        self._palette: Palette = ()

    def next(self, viewer: Viewer, change: Change) -> str:
        """Return the text to write to bring the screen up to date."""
        lines = [line[:] for line in self._shown[:self.area[1] // 2]]
        if change is Change.ALL:
            lines = self._picture(viewer.picture())
        if box := viewer.controller.box():
            self._overlay(lines, box)
        keys, status, message = ModePainter(viewer.controller).panel()
        panel = [keys, status, message] if self._panel_lines > 1 else [
            message if viewer.controller.message else keys]
        self._panel = panel[:self._panel_lines]
        lines += map(self._centred, self._panel)
        earlier, self._shown = self._shown, lines
        return self._differences(earlier, lines)

    def key_at(self, column: int, line: int) -> KeyPress | None:
        """Return the key whose name is at a character of the panel, if any."""
        for number, spans in enumerate(self._panel, self.area[1] // 2):
            if number == line:
                left = max(0, (self.size[0] - len(self._glyphs(spans))) // 2)
                return key_at(spans, column - left, len)
        return None

    def _picture(self, picture: Picture) -> list[GlyphRow]:
        """Return a picture as half blocks."""
        looks = picture.palette
        if looks is not self._palette:
            self._palette = looks
            self._glyph = cache(lambda upper, lower: self._inks.pixels(
                looks[upper], looks[lower]))
        return [list(map(self._glyph, upper, lower))
                for upper, lower in zip(picture.rows[::2], picture.rows[1::2])]

    def _overlay(self, lines: list[GlyphRow], box: Box) -> None:
        """Draw a table over the middle of ``lines``, clipped to fit."""
        widths = [max(len(span.text) for span in column)
                  for column in zip(*box.rows)]
        table = [[Span(f"  {span.text:{align}{width}}", span.ink)
                  for span, align, width in zip(row, box.align, widths)]
                 for row in box.rows]
        if box.share is not None:
            done = round(box.share * _BAR_LENGTH)
            table.append([Span("  " + "#" * done, ACCENT),
                          Span("." * (_BAR_LENGTH - done))])
        texts = [self._glyphs(row) for row in table]
        if len(texts) + 2 <= len(lines):
            texts = [[], *texts, []]
        width = min(max(map(len, texts)) + 2, self.size[0])
        left, top = (self.size[0] - width) // 2, (len(lines) - len(texts)) // 2
        for line, text in zip(lines[max(0, top):], texts):
            line[left:left + width] = (text + self._blank(width))[:width]

    def _centred(self, spans: Sequence[Span]) -> GlyphRow:
        """Return one line of the panel, with its text centred."""
        text, width = self._glyphs(spans), self.size[0]
        return (self._blank((width - len(text)) // 2) + text
                + self._blank(width))[:width]

    def _glyphs(self, spans: Sequence[Span]) -> GlyphRow:
        """Convert spans to glyphs, cutting each span to the line's width."""
        return [glyph for span in spans for glyph
                in self._inks.text(span.text[:self.size[0]], span.ink)]

    def _blank(self, width: int) -> GlyphRow:
        """Return ``width`` spaces in the panel's background colour."""
        return self._inks.text(" ", TEXT) * width

    def _differences(self, earlier: list[GlyphRow],
                     lines: list[GlyphRow]) -> str:
        """Return the text that turns one screen into another."""
        output: list[str] = []
        style = ""
        for y, (old, new) in enumerate(zip_longest(earlier, lines,
                                                   fillvalue=())):
            if old == new:
                continue
            cursor = -1
            for x, (was, glyph) in enumerate(zip_longest(old, new)):
                if was != glyph:
                    if x != cursor:
                        output.append(self._terminal.move_xy(x, y))
                    if glyph.style != style:
                        output.append(style := glyph.style)
                    output.append(glyph.character)
                    cursor = x + 1
        return "".join(output)

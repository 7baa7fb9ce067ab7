"""Turn two pixels, or a letter, into one coloured terminal character."""

from functools import cache
from typing import NamedTuple

from blessed import Terminal

from gfx.bonus.tui.plain_pairs import plain_pair
from gfx.scene.palette import BOX, Look
from gfx.terminal.drawing import (
    BACKGROUND_TO_FOREGROUND, OWN_BACKGROUND, UPPER_HALF, has_half_blocks,
)

_BLACK = 40


class Glyph(NamedTuple):
    """A character, and the escape sequence that gives it its colours."""

    style: str
    character: str


class Inks:
    """Makes the glyphs for one terminal, and caches their colour codes."""

    def __init__(self, terminal: Terminal, colour: bool) -> None:
        """Choose between colours and plain characters."""
        self._terminal = terminal
        self._plain = not (colour and terminal.number_of_colors
                           and has_half_blocks())
        self._escape = cache(self._escape_of)

    def pixels(self, upper: Look, lower: Look) -> Glyph:
        """Return the glyph for one pixel above another."""
        if self._plain:
            return Glyph("", plain_pair(upper.plain, lower.plain))
        paper = self._escape(lower, True)
        if self._escape(upper, True) == paper:
            return Glyph(paper, " ")
        return Glyph(self._escape(upper, False) + paper, UPPER_HALF)

    def text(self, text: str, ink: Look) -> list[Glyph]:
        """Return the glyphs of a text on the panel's background colour.

        A character that is not exactly one column wide becomes a ``?``.
        """
        style = "" if self._plain else (self._escape(ink, False)
                                        + self._escape(BOX, True))
        return [Glyph(style, self._character(character, ink))
                for character in text]

    def _character(self, character: str, ink: Look) -> str:
        """Return the character, or ? unless it prints one column wide."""
        if character.isascii():
            return character if character.isprintable() else "?"
        if self._plain:
            return ink.plain.strip() or "?"
        return character if character.isprintable() and (
            self._terminal.length(character) == 1) else "?"

    def _escape_of(self, look: Look, background: bool) -> str:
        """Return the escape sequence for a foreground or background colour."""
        if self._terminal.number_of_colors >= 256:
            return str((self._terminal.on_color_rgb if background
                        else self._terminal.color_rgb)(*look.rgb))
        # The nearest of the 16 ANSI colours would often be grey, so each look
        # specifies its own ANSI code.
        code = _BLACK if look.ansi == OWN_BACKGROUND else look.ansi
        if not background:
            code += BACKGROUND_TO_FOREGROUND
        return f"\x1b[{code}m"

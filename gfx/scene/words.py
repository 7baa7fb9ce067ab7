"""Coloured text, for the panel under the maze."""

from dataclasses import dataclass

from gfx.scene.palette import ACCENT, FAINT_TEXT, LOOKS, TEXT, Look, Tile

GAP = "  "
DISC, DIAMOND = "\u25cf", "\u25c6"


@dataclass(frozen=True)
class Span:
    """Some text in one colour."""

    text: str
    ink: Look = TEXT


def keys_line(keys: list[tuple[str, str]]) -> list[Span]:
    """Return a line that names some keys, each with what it does."""
    spans = []
    for key, words in keys:
        spans += [Span(GAP), Span(key, ACCENT), Span(f" {words}")]
    return spans[1:]  # No gap stands before the first key.


def explained(symbol: Span, word: str) -> list[Span]:
    """Return a gap, a coloured symbol, and the word that explains it."""
    return [Span(GAP), symbol, Span(f" {word}", FAINT_TEXT)]


def ends_explained() -> list[Span]:
    """Return the words that explain the two marks in the maze."""
    return (explained(Span(DISC, LOOKS[Tile.ENTRY]), "entry")
            + explained(Span(DIAMOND, LOOKS[Tile.EXIT]), "exit"))


def faint_line(parts: list[str]) -> list[Span]:
    """Return some texts side by side, in a colour that does not stand out."""
    return [Span(GAP.join(parts), FAINT_TEXT)]

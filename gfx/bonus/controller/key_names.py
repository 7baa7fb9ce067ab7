"""Finding the key that a click on the panel means."""

from collections.abc import Callable, Iterator

from gfx.keypress import KeyPress
from gfx.scene.palette import ACCENT, TEXT
from gfx.scene.words import Span
from gfx.window.invitation import HINTS

_NO_SINGLE_KEY = "arrows"


def key_at(line: list[Span], x: float,
           width_of: Callable[[str], int]) -> KeyPress | None:
    """Return the key that is named so far from the start of a panel's line.

    ``width_of`` measures a text in the same units as ``x``.
    """
    for text, name in _pieces(line):
        if 0 <= x < width_of(text) and name not in ("", _NO_SINGLE_KEY):
            return KeyPress(name.lower(), name.lower())
        x -= width_of(text)
    return None


def _pieces(line: list[Span]) -> Iterator[tuple[str, str]]:
    """Yield each piece of a line's text, with the name of its key or ""."""
    key_before = ""
    for span, following in zip(line, [*line[1:], Span("")]):
        # A key's name is highlighted, and plain words say what it does.
        names_keys = (span.ink == ACCENT and following.ink == TEXT
                      and following.text.startswith(" "))
        if names_keys:
            names = span.text.split()
            for name in names[:-1]:
                yield name + " ", name
            yield names[-1], names[-1]
            key_before = span.text if len(names) == 1 else ""
        else:
            yield span.text, span.text[0] if span.text in HINTS else key_before
            key_before = ""

"""The panel's words about the bonus. They are shown only if it is there."""

from gfx.scene.palette import FAINT_TEXT
from gfx.scene.words import GAP, Span, keys_line
from gfx.window.painter import Painter

HINTS = ["P walk the maze", "K chase", "B build", "X next tiling"]


class InvitingPainter(Painter):
    """A painter whose panel names a few further keys."""

    def _keys(self) -> list[Span]:
        """Name the plain keys, and the one that lists all the others."""
        return [*super()._keys(), Span(GAP), *keys_line([("H", "help")])]

    def _message(self) -> list[Span]:
        """Return the latest message, or else some hints."""
        if self.session.message:
            return super()._message()
        return self._hints()

    def _hints(self) -> list[Span]:
        """Name some keys that are worth trying."""
        spans = []
        for hint in HINTS:
            spans += [Span(GAP), Span(hint, FAINT_TEXT)]
        return spans[1:]

"""Paint one frame of the window: the maze, and the panel under it."""

from gfx.controller.keymap import COMMANDS
from gfx.controller.session import Session
from gfx.controller.status import facts_of
from gfx.geometry import Rect, Size
from gfx.scene.board import cells_of
from gfx.scene.palette import ACCENT
from gfx.scene.picture import Picture, picture_of
from gfx.scene.scale import fitting_scale
from gfx.scene.words import Span, ends_explained, faint_line, keys_line
from gfx.window import hud
from gfx.window.canvas import Canvas


class Painter:
    """Paints what a session holds.

    Attributes:
        area: The size in pixels of the part of the window above the panel.
        dot: The size in pixels of one dot of the font.
    """

    def __init__(self, session: Session) -> None:
        """Remember the session. The window gives the sizes later."""
        self.session = session
        self.area: Size = 1, 1
        self.dot = 1

    def paint(self, canvas: Canvas, with_maze: bool) -> None:
        """Paint a frame. A maze that has not changed can be left out."""
        if with_maze:
            canvas.picture(self.picture())
        job = self.session.job
        if job and job.is_slow:
            hud.paint_progress(canvas, Rect(0, 0, *self.area), self.dot,
                               f"{job.label}  {job.seconds:.0f} s", job.share)
        hud.paint_panel(canvas, self.dot, self.panel())

    def picture(self) -> Picture:
        """Return the pixels of the maze's area."""
        session = self.session
        return picture_of(session.board, self.area, session.show_path,
                          session.wall_colour)

    def panel(self) -> list[list[Span]]:
        """Return the three lines: the keys, the status and the message."""
        return [self._keys() + self._legend(), self._status(), self._message()]

    def _keys(self) -> list[Span]:
        """Name each key, and what it does."""
        return keys_line([(each.key, each.legend) for each in COMMANDS])

    def _legend(self) -> list[Span]:
        """Explain the marks in the maze."""
        return ends_explained()

    def _status(self) -> list[Span]:
        """Return the facts of the maze, and say if it is an overview."""
        facts = facts_of(self.session)
        scale = fitting_scale(cells_of(self.session.board), self.area)
        if scale.block > 1:
            facts.append(f"overview 1:{scale.block}")
        return faint_line(facts)

    def _message(self) -> list[Span]:
        """Return the latest message."""
        return [Span(self.session.message, ACCENT)]

"""What is on screen: the maze, and the words under it."""

from collections.abc import Sequence
from typing import Any

from gfx.controller.appearance import Appearance
from gfx.controller.commands import Command
from gfx.controller.editor import Editor
from gfx.controller.job import Job
from gfx.controller.panel import DIAMOND, DISC, explained
from gfx.geometry import Size
from gfx.scene.board import cells_of
from gfx.scene.palette import FAINT_TEXT, LOOKS, Tile
from gfx.scene.picture import Picture, picture_of
from gfx.scene.scale import fitting_scale
from gfx.scene.words import GAP, Box, Span


class Mode:
    """The plain view of the maze.

    The bonus has further modes, such as playing. They override these methods.

    Attributes:
        follows_pointer: Whether the mode reacts whenever the pointer moves.
    """

    follows_pointer = False

    def __init__(self, editor: Editor, appearance: Appearance) -> None:
        """Remember where the maze and the colours are kept."""
        self.editor = editor
        self.appearance = appearance
        self.area = 1, 1

    def resize(self, area: Size) -> None:
        """Set the size of the maze's area, in pixels."""
        self.area = area

    def picture(self) -> Picture:
        """Return the pixels of the maze's area."""
        return picture_of(self.editor.document.board, self.area,
                          self.appearance.show_path,
                          self.appearance.wall_colour)

    def block(self) -> int:
        """Return how many cells a side one drawn cell stands for."""
        return fitting_scale(cells_of(self.editor.document.board),
                             self.area).block

    def facts(self) -> list[str]:
        """List what the status line says."""
        facts = self.editor.document.facts()
        if self.block() > 1:
            facts.append(f"overview 1:{self.block()}")
        return facts

    def legend(self) -> list[Span]:
        """Return the words that explain the marks in the maze."""
        return [*explained(Span(DISC, LOOKS[Tile.ENTRY]), "entry"),
                *explained(Span(DIAMOND, LOOKS[Tile.EXIT]), "exit")]

    def status(self) -> list[Span]:
        """Return the panel's second line."""
        return [Span(GAP.join(self.facts()), FAINT_TEXT)]

    def hints(self) -> list[Span]:
        """Return the panel's last line, for when there is no message."""
        hints = ["P walk the maze", "K chase", "B build", "X next tiling"]
        return [Span(GAP.join(hints), FAINT_TEXT)]

    # The plain view never moves, and has no keys or work of its own.

    @property
    def commands(self) -> Sequence[Command[Any]]:
        """The mode's own commands. They override others on the same keys."""
        return ()

    @property
    def moving(self) -> bool:
        """Whether the scene changes as time passes."""
        return False

    @property
    def lagging(self) -> bool:
        """Whether earlier key presses are still being animated."""
        return False

    @property
    def stopwatch(self) -> float | None:
        """The seconds on a running clock that the status line shows."""
        return None

    @property
    def has_unsaved_work(self) -> bool:
        """Whether the mode is waiting for a chance to save something."""
        return False

    def box(self) -> Box | None:
        """Return a box to draw over the maze, such as a banner."""
        return None

    def tick(self, seconds: float) -> None:
        """Let some time pass."""

    def needed_job(self) -> Job[Any] | None:
        """Return background work that the mode needs before it can show."""
        return None

    def urgent_job(self) -> Job[Any] | None:
        """Return background work that must start before any key acts."""
        return None

    def after_other_command(self, command: Command[Any]) -> None:
        """React to a key that another mode or the controller has handled."""

    def on_new_maze(self) -> None:
        """React when the maze on screen is replaced or edited."""

    def on_leave(self) -> None:
        """React when the mode ends, also if the whole program does."""

"""Text beyond the plain panel's: figures in it, and tables over the maze."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gfx.scene.words import Span

Sprite = tuple[str, ...]
"""The rows of a small figure. Only the chase has any."""


@dataclass(frozen=True)
class Figure(Span):
    """A symbol in a terminal. A window draws the sprite in its place."""

    sprite: Sprite = ()


class Box(NamedTuple):
    """A table of text that is drawn over the maze.

    Attributes:
        rows: The rows, each with one span per column.
        align: For each column, ``<`` for left, ``>`` right or ``^`` centre.
        share: How full the progress bar below is, from 0 to 1; None for no
            bar.
    """

    rows: Sequence[Sequence[Span]]
    align: str
    share: float | None = None

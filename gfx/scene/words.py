"""Coloured text, for the panel under the maze and for boxes over it."""

from collections.abc import Sequence
from typing import NamedTuple

from gfx.scene.palette import TEXT, Look

GAP = "  "

Sprite = tuple[str, ...]
"""The rows of a small figure. Only the chase has any."""


class Span(NamedTuple):
    """Some text in one colour. A window draws the sprite instead, if any."""

    text: str
    ink: Look = TEXT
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

"""What a front end tells the controller, and what it is told in return."""

from typing import NamedTuple


class Note(NamedTuple):
    """A line for stderr."""

    text: str


class ViewMove(NamedTuple):
    """Steps to zoom in and to pan by, or the wish to see the whole maze."""

    zoom: int = 0
    dx: int = 0
    dy: int = 0
    fit: bool = False


Message = Note | ViewMove

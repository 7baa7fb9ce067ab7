"""What a front end tells the controller, and what it is told in return."""

from typing import NamedTuple


class KeyPress(NamedTuple):
    """A key that went down.

    Attributes:
        name: A lower-case character, or a word such as "left" or "page up".
        us_name: The name of the key in its place on a US keyboard, if known.
        repeat: Whether it is only being held.
    """

    name: str
    us_name: str = ""
    repeat: bool = False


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

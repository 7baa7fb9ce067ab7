"""A key press, as every front end reports it."""

from typing import NamedTuple


class KeyPress(NamedTuple):
    """A key that was pressed.

    Attributes:
        name: A lower-case character, or a word such as "left" or "page up".
        us_name: The name of the same physical key on a US keyboard, if known.
        repeat: Whether this is an automatic repeat of a key that is held down.
    """

    name: str
    us_name: str = ""
    repeat: bool = False

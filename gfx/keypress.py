"""A key press, as every front end reports it."""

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

"""What the program needs of a MiniLibX, whichever build it is."""

from collections.abc import Callable
from enum import Enum
from typing import Literal, NamedTuple, Protocol

Layout = Literal["BGRA", "ARGB", "RGB565"]


class WindowError(Exception):
    """No window can open; the message gives the reason and the remedy."""


class NotInstalled(WindowError):
    """This build of MiniLibX is absent, which is no fault in itself."""


class Image(NamedTuple):
    """The pixels of a MiniLibX image, to be written in place."""

    pixels: memoryview
    width: int
    height: int
    line_bytes: int
    layout: Layout


class Event(Enum):
    """An X event: its number, its mask, and how many integers it brings."""

    KEY_PRESS = 2, 1 << 0, 1
    BUTTON_PRESS = 4, 1 << 2, 3
    BUTTON_RELEASE = 5, 1 << 3, 3
    EXPOSE = 12, 1 << 15, 0
    DESTROYED = 17, 1 << 17, 0
    CLOSE_BUTTON = 33, 0, 0

    def __init__(self, number: int, mask: int, integers: int) -> None:
        """Name the parts of a value."""
        self.number = number
        self.mask = mask
        self.integers = integers


class MiniLibX(Protocol):
    """One build of the library, with one window and one image."""

    follows_layout: bool
    """Whether its keysyms change when the keyboard's layout does."""

    def open(self, width: int, height: int, title: str) -> Image:
        """Open the window and make its image, or raise ``WindowError``."""

    def hook(self, event: Event, callback: Callable[..., None]) -> None:
        """Call back with an event's integers. Never undo this."""

    def loop_hook(self, callback: Callable[[], None] | None) -> None:
        """Call back on every turn of the loop; with None, let it block."""

    def put(self) -> None:
        """Show the image, and leave it free to be written again."""

    def loop(self) -> None:
        """Handle events until ``end_loop``."""

    def end_loop(self) -> None:
        """Make the loop return after this callback."""

    def close(self) -> None:
        """Free the image, the window and the display, as far as they exist."""

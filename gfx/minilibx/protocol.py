"""What the program needs of a MiniLibX, whichever build it is."""

from collections.abc import Callable
from enum import Enum
from typing import Literal, NamedTuple, Protocol

from gfx.geometry import Size

PixelFormat = Literal["BGRA", "ARGB", "RGB565"]
LEFT_BUTTON, WHEEL_UP, WHEEL_DOWN = 1, 4, 5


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
    pixel_format: PixelFormat

    @property
    def size(self) -> Size:
        """The width and the height."""
        return self.width, self.height


class Event(Enum):
    """An X event: its number, its mask, and how many integers it brings."""

    KEY_PRESS = 2, 1 << 0, 0
    BUTTON_PRESS = 4, 1 << 2, 3
    BUTTON_RELEASE = 5, 1 << 3, 3
    EXPOSE = 12, 1 << 15, 0
    DESTROYED = 17, 1 << 17, 0
    CONFIGURE = 22, 1 << 17, 0
    PROPERTY = 28, 1 << 22, 0
    CLOSE_BUTTON = 33, 0, 0
    # The classic build intercepts resizes until its loop starts.
    RESIZE_HELD_BACK = 25, 0, 0
    # No X event: the official build has failed to draw.
    FRAME_LOST = 0, 0, 0

    def __init__(self, number: int, mask: int, integers: int) -> None:
        """Name the parts of a value.

        Args:
            number: Its X11 number.
            mask: The mask that selects it.
            integers: How many its callback is given.
        """
        self.number = number
        self.mask = mask
        self.integers = integers


class MiniLibX(Protocol):
    """One build of the library, with one window and one image."""

    least_depth: int
    """The bits of colour that it needs of the screen."""

    survives_resize: bool
    """Whether a window can still be drawn in once its size has changed."""

    def open_window(self, size: Size, title: str) -> None:
        """Open the window, or raise ``WindowError``.

        Args:
            size: The width and the height, in pixels.
            title: The window's title.
        """

    def new_image(self, size: Size) -> Image:
        """Replace the image, or raise ``WindowError``.

        Args:
            size: The width and the height, in pixels.

        Returns:
            The new image's pixels.
        """

    def hook(self, event: Event, callback: Callable[..., None]) -> None:
        """Call back with an event's integers. Never undo this.

        Args:
            event: The event to listen for.
            callback: Is given the event's integers.
        """

    def loop_hook(self, callback: Callable[[], None] | None) -> None:
        """Call back on every turn of the loop; with None, let it block.

        Args:
            callback: What to call; None to stop.
        """

    def put(self) -> None:
        """Show the image, and leave it free to be written again."""

    def loop(self) -> None:
        """Handle events until ``end_loop``."""

    def end_loop(self) -> None:
        """Make the loop return after this callback."""

    def close_window(self) -> None:
        """Free the image and the window, as far as they exist."""

    def close(self) -> None:
        """Free all that is left."""

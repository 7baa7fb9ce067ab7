"""What both builds of MiniLibX have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum
from typing import Any, Literal, NamedTuple

from gfx.geometry import Size

PixelFormat = Literal["BGRA", "ARGB", "RGB565"]
NEEDS_XCB = "the official MiniLibX needs its XCB back end, not the Wayland one"
"""Advice for each failure that a build for Wayland can cause."""


class WindowError(Exception):
    """A window cannot be opened. The message says why and how to fix it."""


class NotInstalled(WindowError):
    """This build of MiniLibX is not installed, so another can be tried."""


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
    """An X event's number, its mask, and how many integers it carries."""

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
    # This is not an X event. It means the official build failed to draw.
    FRAME_LOST = 0, 0, 0

    def __init__(self, number: int, mask: int, integers: int) -> None:
        """Store the three parts of the member's value as attributes."""
        self.number = number
        self.mask = mask
        self.integers = integers


class MiniLibX(ABC):
    """One build of the library, with one window and one image.

    Most functions are the same in both builds, and are called here. A subclass
    loads its library into ``_mlx``, and adds the calls that differ.
    """

    name: str
    least_depth: int
    """The lowest colour depth, in bits, that this build can work with."""

    survives_resize: bool
    """Whether the build can still draw in a window after it is resized."""

    _mlx: Any
    _display: Any
    _window: Any = None
    _image: Any = None

    @abstractmethod
    def open_window(self, size: Size, title: str) -> None:
        """Open the window, or raise ``WindowError``."""

    def new_image(self, size: Size) -> Image:
        """Replace the image with a new one, or raise ``WindowError``."""
        self._free_image()
        self._image = self._mlx.mlx_new_image(self._display, *size)
        if not self._image:
            raise WindowError(f"the {self.name} MiniLibX could not make an "
                              f"image of {size[0]}x{size[1]} pixels")
        return self._pixels(size)

    @abstractmethod
    def hook(self, event: Event, callback: Callable[..., None]) -> None:
        """Register a callback, which receives the event's integers.

        Never remove a hook: the official build would crash at the next event.
        """

    @abstractmethod
    def loop_hook(self, callback: Callable[[], None] | None) -> None:
        """Set the callback for each loop iteration; None removes it.

        Without a callback, the loop blocks until an event arrives.
        """

    def put(self) -> None:
        """Show the image. It is safe to write to the image afterwards."""
        self._mlx.mlx_put_image_to_window(self._display, self._window,
                                          self._image, 0, 0)

    def loop(self) -> None:
        """Handle events until ``end_loop`` is called."""
        self._mlx.mlx_loop(self._display)

    @abstractmethod
    def end_loop(self) -> None:
        """Make the loop return after this callback."""

    def close_window(self) -> None:
        """Free the image and the window, if they exist."""
        self._free_image()
        if self._window:
            self._mlx.mlx_destroy_window(self._display, self._window)
            self._window = None

    @abstractmethod
    def close(self) -> None:
        """Free the image and the window, and disconnect."""

    @abstractmethod
    def _pixels(self, size: Size) -> Image:
        """Return the pixels of the image that has just been made."""

    def _free_image(self) -> None:
        """Free the image, if there is one."""
        if self._image:
            self._mlx.mlx_destroy_image(self._display, self._image)
            self._image = None

"""42's official MiniLibX: the ``mlx`` package, built on XCB and Vulkan."""

import importlib
from collections.abc import Callable
from contextlib import ExitStack
from ctypes import c_int

from gfx.geometry import Size
from gfx.minilibx import cstreams
from gfx.minilibx.protocol import (
    NEEDS_XCB, Event, Image, MiniLibX, NotInstalled, WindowError,
)

# The library prints this when a frame fails, and gives no other sign of it.
_LOST_FRAME = b"can't get next sw image"


class Official(MiniLibX):
    """The build that is called through ``mlx.Mlx``."""

    name = "official"
    least_depth = 24
    survives_resize = False

    def __init__(self) -> None:
        """Load the library and connect to the X server."""
        try:
            wrapper = getattr(importlib.import_module("mlx"), "Mlx")
        except Exception:  # Apple's unrelated mlx can fail in any way.
            raise NotInstalled from None
        try:
            self._mlx = wrapper()
            # A wrapper frees its loop callback when the hook is removed, but
            # we remove the hook while that callback is running. So we use a
            # second wrapper, which has no callback to free.
            self._unhooker = wrapper()
        except OSError as error:
            raise WindowError(
                f"the official MiniLibX does not load ({error}): install that "
                f"library, and note that {NEEDS_XCB}") from None
        self._display = self._mlx.mlx_init()
        if not self._display:
            raise WindowError(
                "the official MiniLibX did not start: check that there is a "
                "Vulkan driver, such as mesa-vulkan-drivers, and memory, and "
                f"note that {NEEDS_XCB}")
        self._on_lost_frame: Callable[[], None] = lambda: None
        self._listening = ExitStack()
        self._listening.enter_context(cstreams.stdout_to(self._on_print))

    def open_window(self, size: Size, title: str) -> None:
        """Open the window, or raise ``WindowError``."""
        self._window = self._mlx.mlx_new_window(self._display, *size, title)
        if not self._window:
            raise WindowError("the official MiniLibX could not make a window, "
                              "and gives no reason")

    def _pixels(self, size: Size) -> Image:
        """Return the pixels of the image that has just been made."""
        pixels, _, line_bytes, alpha_first = self._mlx.mlx_get_data_addr(
            self._image)
        return Image(pixels, *size, line_bytes,
                     "ARGB" if alpha_first else "BGRA")

    def hook(self, event: Event, callback: Callable[..., None]) -> None:
        """Register a callback, which receives the event's integers.

        The library passes them as unsigned, so they are converted to signed.
        """
        def signed(*arguments: int) -> None:
            callback(*(c_int(value).value
                       for value in arguments[:event.integers]))

        if event is Event.FRAME_LOST:
            self._on_lost_frame = callback
        elif event is not Event.EXPOSE:  # This build redraws by itself.
            self._mlx.mlx_hook(self._window, event.number, event.mask, signed,
                               None)

    def loop_hook(self, callback: Callable[[], None] | None) -> None:
        """Set the callback for each loop iteration; None removes it."""
        if callback is None:
            self._unhooker.mlx_loop_hook(self._display, None, None)
        else:
            self._mlx.mlx_loop_hook(self._display, lambda _: callback(), None)

    def end_loop(self) -> None:
        """Make the loop return."""
        self._mlx.mlx_loop_exit(self._display)

    def close(self) -> None:
        """Free the image and the window, and disconnect."""
        with self._listening:
            self.close_window()
            self._mlx.mlx_release(self._display)

    def _on_print(self, line: bytes) -> None:
        """Watch the library's output for a lost frame."""
        if _LOST_FRAME in line:
            self._on_lost_frame()

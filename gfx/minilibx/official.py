"""42's official MiniLibX, the ``mlx`` package: XCB and Vulkan."""

import importlib
from collections.abc import Callable
from ctypes import c_int
from typing import Any

from gfx.minilibx.protocol import Event, Image, NotInstalled, WindowError


class Official:
    """The ``MiniLibX`` protocol on ``mlx.Mlx``."""

    follows_layout = False

    def __init__(self) -> None:
        """Load the library."""
        try:
            wrapper = getattr(importlib.import_module("mlx"), "Mlx")
        except Exception:  # Apple's unrelated mlx can fail in any way.
            raise NotInstalled from None
        try:
            self._mlx = wrapper()
            # A wrapper drops its loop hook when told to unset it, which we do
            # from inside that hook. A second wrapper has nothing to drop.
            self._unhooker = wrapper()
        except OSError as error:
            raise WindowError(f"the official MiniLibX does not load ({error}):"
                              " install that library") from None
        self._display: Any = None
        self._window: Any = None
        self._image: Any = None

    def open(self, width: int, height: int, title: str) -> Image:
        """Open the window and make its image."""
        mlx = self._mlx
        self._display = mlx.mlx_init()
        if not self._display:
            raise WindowError("the official MiniLibX found no Vulkan driver: "
                              "install one, such as mesa-vulkan-drivers")
        self._window = mlx.mlx_new_window(self._display, width, height, title)
        if self._window:
            self._image = mlx.mlx_new_image(self._display, width, height)
        if not self._image:
            raise WindowError("the official MiniLibX cannot open a window on "
                              "this screen: it needs 24-bit colour")
        pixels, _, line_bytes, alpha_first = mlx.mlx_get_data_addr(self._image)
        return Image(pixels, width, height, line_bytes,
                     "ARGB" if alpha_first else "BGRA")

    def hook(self, event: Event, callback: Callable[..., None]) -> None:
        """Call back with an event's integers, which arrive unsigned."""
        def signed(*arguments: int) -> None:
            callback(*(c_int(value).value
                       for value in arguments[:event.integers]))

        if event is not Event.EXPOSE:  # This build repairs its own window.
            self._mlx.mlx_hook(self._window, event.number, event.mask, signed,
                               None)

    def loop_hook(self, callback: Callable[[], None] | None) -> None:
        """Call back on every turn, or stop doing so."""
        if callback is None:
            self._unhooker.mlx_loop_hook(self._display, None, None)
        else:
            self._mlx.mlx_loop_hook(self._display, lambda _: callback(), None)

    def put(self) -> None:
        """Copy the image; the loop draws it at the start of its next turn."""
        self._mlx.mlx_put_image_to_window(self._display, self._window,
                                          self._image, 0, 0)

    def loop(self) -> None:
        """Handle events."""
        self._mlx.mlx_loop(self._display)

    def end_loop(self) -> None:
        """Make the loop return."""
        self._mlx.mlx_loop_exit(self._display)

    def close(self) -> None:
        """Free what was made."""
        if self._image:
            self._mlx.mlx_destroy_image(self._display, self._image)
        if self._window:
            self._mlx.mlx_destroy_window(self._display, self._window)
        if self._display:
            self._mlx.mlx_release(self._display)

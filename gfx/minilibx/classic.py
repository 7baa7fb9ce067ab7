"""The classic X11 MiniLibX, as compiled into ``minilibx-python``.

That package's Python classes hide the pixel buffer. So this module skips them
and calls the C functions of its shared library directly.
"""

import ctypes
import importlib.util
import os
from collections.abc import Callable
from ctypes import byref, c_char_p, c_int, c_long, c_void_p

from gfx.geometry import Size
from gfx.minilibx.cdecl import Signatures, load
from gfx.minilibx.protocol import (
    Event, Image, MiniLibX, NotInstalled, PixelFormat, WindowError,
)

_SIGNATURES: Signatures = {
    "mlx_init": (c_void_p,),
    "mlx_new_window": (c_void_p, c_void_p, c_int, c_int, c_char_p),
    "mlx_new_image": (c_void_p, c_void_p, c_int, c_int),
    "mlx_get_data_addr": (c_void_p, c_void_p, c_void_p, c_void_p, c_void_p),
    "mlx_put_image_to_window": (c_int, c_void_p, c_void_p, c_void_p,
                                c_int, c_int),
    "mlx_do_sync": (c_int, c_void_p),
    "mlx_hook": (c_int, c_void_p, c_int, c_long, c_void_p, c_void_p),
    "mlx_loop_hook": (c_int, c_void_p, c_void_p, c_void_p),
    "mlx_loop": (c_int, c_void_p),
    "mlx_loop_end": (c_int, c_void_p),
    "mlx_destroy_image": (c_int, c_void_p, c_void_p),
    "mlx_destroy_window": (c_int, c_void_p, c_void_p),
    "mlx_destroy_display": (c_int, c_void_p),
}
_FORMATS: dict[tuple[int, int], PixelFormat] = {
    (32, 0): "BGRA", (32, 1): "ARGB", (16, 0): "RGB565",
}
"""The key is (bits per pixel, 1 if the byte order is big-endian)."""


class Classic(MiniLibX):
    """The build that is called through ``libmlx_wrapper.so``."""

    name = "classic"
    least_depth = 16
    survives_resize = True

    def __init__(self) -> None:
        """Load the library and connect to the X server."""
        package = importlib.util.find_spec("pymlx")
        if package is None or package.origin is None:
            raise NotInstalled
        folder = os.path.join(os.path.dirname(package.origin), "lib")
        try:
            self._mlx = load(f"{folder}/libmlx_wrapper.so", _SIGNATURES)
        except (OSError, AttributeError) as error:
            raise WindowError(f"the classic MiniLibX does not load ({error}): "
                              "it needs x86-64, libX11 and libXext") from None
        self._display = self._mlx.mlx_init()
        if not self._display:
            raise WindowError("the classic MiniLibX did not start")
        # C holds only addresses, so the callbacks must be kept alive here.
        self._callbacks: dict[Event | None, object] = {}

    def open_window(self, size: Size, title: str) -> None:
        """Open the window, or raise ``WindowError``."""
        self._window = self._mlx.mlx_new_window(self._display, *size,
                                                title.encode())
        if not self._window:
            raise WindowError("the classic MiniLibX could not make a window")

    def _pixels(self, size: Size) -> Image:
        """Return the pixels of the image that has just been made."""
        bits, line_bytes, endian = c_int(), c_int(), c_int()
        address = self._mlx.mlx_get_data_addr(self._image, byref(bits),
                                              byref(line_bytes), byref(endian))
        if not (pixel_format := _FORMATS.get((bits.value, endian.value))):
            raise WindowError(f"the screen has {bits.value} bits a pixel: "
                              "switch it to 24-bit colour")
        pixels = ctypes.c_char * (line_bytes.value * size[1])
        return Image(memoryview(pixels.from_address(address)).cast("B"),
                     *size, line_bytes.value, pixel_format)

    def hook(self, event: Event, callback: Callable[..., None]) -> None:
        """Register a callback, which receives the event's integers."""
        function = ctypes.CFUNCTYPE(None, *[c_int] * event.integers)(callback)
        self._callbacks[event] = function
        self._mlx.mlx_hook(self._window, event.number, event.mask, function,
                           None)

    def loop_hook(self, callback: Callable[[], None] | None) -> None:
        """Set the callback for each loop iteration; None removes it."""
        function = None
        if callback:
            function = self._callbacks[None] = ctypes.CFUNCTYPE(None)(callback)
        self._mlx.mlx_loop_hook(self._display, function, None)

    def put(self) -> None:
        """Show the image, and wait until the server has read it."""
        super().put()
        self._mlx.mlx_do_sync(self._display)

    def end_loop(self) -> None:
        """Make the loop return."""
        self._mlx.mlx_loop_end(self._display)

    def close(self) -> None:
        """Free the image and the window, and disconnect."""
        self.close_window()
        self._mlx.mlx_destroy_display(self._display)

"""Our own connection to the X server, made before any MiniLibX starts.

The official build crashes when there is no server, and neither build tells
the screen's depth, the keyboard's layout, or that the server has gone.
"""

import ctypes
import os
from collections.abc import Callable
from ctypes import byref, c_char_p, c_int, c_ubyte, c_ulong, c_void_p

from gfx.minilibx.cdecl import Signatures, load
from gfx.minilibx.protocol import WindowError

_SIGNATURES: Signatures = {
    "XOpenDisplay": (c_void_p, c_char_p),
    "XCloseDisplay": (c_int, c_void_p),
    "XConnectionNumber": (c_int, c_void_p),
    "XDefaultScreen": (c_int, c_void_p),
    "XDefaultDepth": (c_int, c_void_p, c_int),
    "XDisplayWidth": (c_int, c_void_p, c_int),
    "XDisplayHeight": (c_int, c_void_p, c_int),
    "XGetKeyboardMapping": (ctypes.POINTER(c_ulong), c_void_p, c_ubyte, c_int,
                            c_void_p),
    "XFree": (c_int, c_void_p),
    "XDefaultRootWindow": (c_ulong, c_void_p),
    "XQueryPointer": (c_int, c_void_p, c_ulong, *[c_void_p] * 7),
    "XSetErrorHandler": (c_void_p, c_void_p),
    "XSetIOErrorHandler": (c_void_p, c_void_p),
}
_FIRST_DIGIT_KEYCODE, _DIGITS = 10, 4
_LEFT_BUTTON_MASK = 1 << 8
_KNOWN_DEPTHS = (16, 24, 32)
_Handler = ctypes.CFUNCTYPE(c_int)


class Display:
    """An open X display, and the facts that the window needs of it."""

    def __init__(self) -> None:
        """Connect, or raise ``WindowError``."""
        name = os.environ.get("DISPLAY")
        if not name:
            raise WindowError("DISPLAY is not set: run this in a graphical "
                              "session, or with ssh -X")
        try:
            self._xlib = xlib = load("libX11.so.6", _SIGNATURES)
        except OSError:
            raise WindowError("libX11 is missing: install it (libx11-6 on "
                              "Debian)") from None
        self._connection = connection = xlib.XOpenDisplay(None)
        if not connection:
            raise WindowError(f"no X server answers at DISPLAY={name}: start "
                              "one, or correct DISPLAY")
        screen = xlib.XDefaultScreen(connection)
        depth = xlib.XDefaultDepth(connection, screen)
        if depth not in _KNOWN_DEPTHS:
            self.close()
            raise WindowError(f"the screen has {depth}-bit colour: switch it "
                              "to 24-bit")
        self.size: tuple[int, int] = (xlib.XDisplayWidth(connection, screen),
                                      xlib.XDisplayHeight(connection, screen))
        self.socket: int = xlib.XConnectionNumber(connection)

    def digit_row(self) -> list[int]:
        """Return the unshifted keysyms of the physical keys 1 to 4."""
        each = c_int()
        keysyms = self._xlib.XGetKeyboardMapping(
            self._connection, _FIRST_DIGIT_KEYCODE, _DIGITS, byref(each))
        row: list[int] = keysyms[:_DIGITS * each.value:each.value]
        self._xlib.XFree(keysyms)
        return row

    def dragging_at(self) -> tuple[int, int] | None:
        """Return the pointer's place on screen, if its left button is down."""
        x, y, buttons, unused = c_int(), c_int(), c_int(), byref(c_ulong())
        self._xlib.XQueryPointer(
            self._connection, self._xlib.XDefaultRootWindow(self._connection),
            unused, unused, byref(x), byref(y), unused, unused, byref(buttons))
        held = buttons.value & _LEFT_BUTTON_MASK
        return (x.value, y.value) if held else None

    def take_over_errors(self, on_lost: Callable[[], int]) -> None:
        """Replace Xlib's handlers, which print and exit in their own way.

        A refused request, such as one to a window just destroyed, is ignored.
        """
        self._handlers = _Handler(lambda: 0), _Handler(on_lost)
        self._xlib.XSetErrorHandler(self._handlers[0])
        self._xlib.XSetIOErrorHandler(self._handlers[1])

    def close(self) -> None:
        """Disconnect, and give Xlib its own handlers back."""
        self._xlib.XCloseDisplay(self._connection)
        self._xlib.XSetErrorHandler(None)
        self._xlib.XSetIOErrorHandler(None)

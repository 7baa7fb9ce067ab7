"""Our own connection to the X server, made before any MiniLibX starts.

The official build crashes when there is no server, and neither build tells
the screen's depth, its monitors, or that the server has gone.
"""

import ctypes
import os
import threading
from collections.abc import Callable
from ctypes import byref, c_int, c_ulong
from typing import Any

from gfx.geometry import Point, Rect
from gfx.minilibx.cdecl import load
from gfx.minilibx.protocol import WindowError
from gfx.minilibx.xlib import XLIB, XRANDR, WindowAttributes

_BUTTONS_MASK = 0b111 << 8
_KNOWN_DEPTHS = (16, 24, 32)
_Handler = ctypes.CFUNCTYPE(c_int)


class Display:
    """An open X display, and the facts that the window needs of it."""

    def __init__(self) -> None:
        """Connect.

        Raises:
            WindowError: There is no display that a window could open on.
        """
        name = os.environ.get("DISPLAY")
        if not name:
            raise WindowError("DISPLAY is not set: run this in a graphical "
                              "session, or with ssh -X")
        try:
            self._xlib = load("libX11.so.6", XLIB)
        except OSError as error:
            raise WindowError(f"libX11 does not load ({error}): on Debian it "
                              "is in libx11-6") from None
        self._connection = self._xlib.XOpenDisplay(None)
        if not self._connection:
            raise WindowError(f"no X server answers at DISPLAY={name}: start "
                              "one, or correct DISPLAY")
        self._lock = threading.RLock()
        self.screen: int = self.call("XDefaultScreen")
        self.root: int = self.call("XDefaultRootWindow")
        self.socket: int = self.call("XConnectionNumber")
        self.depth: int = self.call("XDefaultDepth", self.screen)
        if self.depth not in _KNOWN_DEPTHS:
            self.close()
            raise WindowError(f"the screen has {self.depth}-bit colour: "
                              "switch it to 24-bit")

    def call(self, function: str, *arguments: object) -> Any:
        """Return the result of an Xlib function, called on this display.

        Args:
            function: Its name, which must be in ``XLIB``.
            arguments: Those after the display.
        """
        with self._lock:  # A timer's thread uses the connection too.
            return getattr(self._xlib, function)(self._connection, *arguments)

    def free(self, data: object) -> None:
        """Free memory that Xlib returned.

        Args:
            data: The pointer.
        """
        self._xlib.XFree(data)

    def atom(self, name: str) -> int:
        """Return the server's number for a name.

        Args:
            name: Such as ``WM_STATE``.
        """
        return int(self.call("XInternAtom", name.encode(), False))

    def pointer(self, window: int) -> tuple[Point, bool]:
        """Return the pointer's place in a window, and if a button is down.

        Args:
            window: The X window's id.
        """
        x, y, buttons, unused = c_int(), c_int(), c_int(), byref(c_ulong())
        self.call("XQueryPointer", window, unused, unused, unused, unused,
                  byref(x), byref(y), byref(buttons))
        return (x.value, y.value), bool(buttons.value & _BUTTONS_MASK)

    def active_monitor(self) -> Rect:
        """Return the monitor that the pointer is on, or else the first."""
        pointer = Rect(*self.pointer(self.root)[0], 1, 1)
        root = WindowAttributes()
        self.call("XGetWindowAttributes", self.root, byref(root))
        whole = Rect(0, 0, root.width, root.height)
        # A server may list the whole screen beside the monitors that share it.
        return min(self._monitors() or [whole], key=lambda monitor: (
            monitor == whole, not monitor.covers(pointer)))

    def take_over_errors(self, on_lost: Callable[[], int]) -> None:
        """Replace Xlib's handlers, which print and exit in their own way.

        A refused request, such as one to a window just destroyed, is ignored.

        Args:
            on_lost: Called when the server has gone. It must not return.
        """
        self._handlers = _Handler(lambda: 0), _Handler(on_lost)
        self._xlib.XSetErrorHandler(self._handlers[0])
        self._xlib.XSetIOErrorHandler(self._handlers[1])

    def close(self) -> None:
        """Disconnect, and give Xlib its own handlers back."""
        self.call("XCloseDisplay")
        self._xlib.XSetErrorHandler(None)
        self._xlib.XSetIOErrorHandler(None)

    def _monitors(self) -> list[Rect]:
        """List the monitors; none without libXrandr."""
        try:
            xrandr = load("libXrandr.so.2", XRANDR)
        except (OSError, AttributeError):
            return []
        count = c_int()
        found = xrandr.XRRGetMonitors(self._connection, self.root, True,
                                      byref(count))
        monitors = [Rect(each.x, each.y, each.width, each.height)
                    for each in found[:max(0, count.value)]]
        xrandr.XRRFreeMonitors(found)
        return monitors

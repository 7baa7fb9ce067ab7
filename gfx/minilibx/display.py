"""Our own connection to the X server, made before any MiniLibX starts.

It is needed because the official build crashes when there is no server. Also,
neither build reports the screen's colour depth, its monitors, or the loss of
the server.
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
    """A connection to the X server, with the queries that the window needs."""

    def __init__(self) -> None:
        """Connect to the X server.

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
        """Call an Xlib function with this display as its first argument.

        The function's name must be listed in ``XLIB``.
        """
        with self._lock:  # A timer's thread uses the connection too.
            return getattr(self._xlib, function)(self._connection, *arguments)

    def free(self, data: object) -> None:
        """Free memory that Xlib returned."""
        self._xlib.XFree(data)

    def atom(self, name: str) -> int:
        """Return the X atom (the server's id) for a name like ``WM_STATE``."""
        return int(self.call("XInternAtom", name.encode(), False))

    def pointer(self, window: int) -> tuple[Point, bool]:
        """Return the pointer's position and whether a button is down.

        The position is relative to the window with the given X id.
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
        # A server may list the whole screen as well as the real monitors.
        monitors = [each for each in self._monitors() if each != whole]
        for monitor in monitors:
            if monitor.covers(pointer):
                return monitor
        return monitors[0] if monitors else whole

    def take_over_errors(self, on_lost: Callable[[], int]) -> None:
        """Replace Xlib's error handlers, which print a message and exit.

        A failed request, such as one to a window that was just destroyed, is
        ignored. ``on_lost`` is called when the connection to the server is
        lost, and it must not return.
        """
        self._handlers = _Handler(lambda: 0), _Handler(on_lost)
        self._xlib.XSetErrorHandler(self._handlers[0])
        self._xlib.XSetIOErrorHandler(self._handlers[1])

    def close(self) -> None:
        """Disconnect, and restore Xlib's default error handlers."""
        self.call("XCloseDisplay")
        self._xlib.XSetErrorHandler(None)
        self._xlib.XSetIOErrorHandler(None)

    def _monitors(self) -> list[Rect]:
        """List the monitors. The list is empty if libXrandr is missing."""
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

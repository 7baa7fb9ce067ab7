"""Read and change a MiniLibX window's position and window-manager state."""

import os
import time
from collections.abc import Callable
from ctypes import POINTER, byref, c_char_p, c_int, c_ulong
from typing import NamedTuple

from gfx.geometry import Rect
from gfx.minilibx.display import Display
from gfx.minilibx.protocol import NEEDS_XCB, WindowError
from gfx.minilibx.xlib import SizeHints, WindowAttributes, XEvent

_CREATE_NOTIFY, _CLIENT_MESSAGE = 16, 33
_SUBSTRUCTURE_NOTIFY, _SUBSTRUCTURE_REDIRECT = 1 << 19, 1 << 20
_VIEWABLE = 2
_USER_POSITION, _MIN_SIZE = 1, 1 << 4
_SMALLEST_SIZE = 160, 120
_MAXIMISED = "_NET_WM_STATE_MAXIMIZED_VERT", "_NET_WM_STATE_MAXIMIZED_HORZ"
_STATES = "_NET_WM_STATE_FULLSCREEN", *_MAXIMISED
_POLL_SECONDS = 0.004
# How long to wait for the window manager to answer, and how long a window must
# stay unchanged to count as settled.
_ANSWER_SECONDS = 1.0
_STILL_SECONDS = 0.06


class WindowState(NamedTuple):
    """Where a window is, and how the window manager is showing it.

    Attributes:
        rect: The window's area on the screen, without its frame.
        states: The X atoms for full-screen or maximised, if either applies.
        tiled: Whether a tiling window manager controls the window's position.
    """

    rect: Rect
    states: tuple[int, ...] = ()
    tiled: bool = False


class Toplevel:
    """The X window behind a MiniLibX window."""

    def __init__(self, display: Display, title: str,
                 create: Callable[[str], None]) -> None:
        """Call ``create`` with a title to open a window, then find its id.

        Raises:
            WindowError: The window did not appear.
        """
        self._display = display
        # MiniLibX does not give us the window's id, so we find the window by a
        # unique temporary title.
        marked = f"{title} {os.getpid()}"
        display.call("XSelectInput", display.root, _SUBSTRUCTURE_NOTIFY)
        display.call("XSync", False)
        try:
            create(marked)
        finally:
            display.call("XSelectInput", display.root, 0)
            display.call("XSync", False)
        self.id = _created_window(display, marked)
        display.call("XStoreName", self.id, title.encode())
        display.call("XSetIconName", self.id, title.encode())
        # Window managers disagree on whether a position includes the border.
        display.call("XSetWindowBorderWidth", self.id, 0)
        _wait(self._is_visible, _ANSWER_SECONDS)

    def state(self) -> WindowState | None:
        """Return the window's state, or None if it has been destroyed."""
        if not (attributes := self._attributes()):
            return None
        x, y = c_int(), c_int()
        self._display.call(
            "XTranslateCoordinates", self.id, self._display.root, 0, 0,
            byref(x), byref(y), byref(c_ulong()))
        states = self._property("_NET_WM_STATE")
        return WindowState(
            Rect(x.value, y.value, attributes.width, attributes.height),
            tuple(state for state in map(self._display.atom, _STATES)
                  if state in states))

    def settled(self) -> WindowState | None:
        """Wait until the window stops changing, and return its state.

        This also waits for the window to be visible and for the mouse buttons
        to be released. Return None if the window has been destroyed.
        """
        earlier = None
        while now := self.state():
            _, button_is_down = self._display.pointer(self.id)
            if now == earlier and self._is_visible() and not button_is_down:
                return now
            earlier = now
            time.sleep(_STILL_SECONDS)
        return None

    def is_tiled(self, now: WindowState) -> bool:
        """Return whether the window, whose state is ``now``, is tiled.

        The test is to ask for a move of one pixel. A tiling window manager
        refuses the request.
        """
        self.move(now.rect._replace(left=now.rect.left + 1))
        return not _wait(lambda: self.state() != now, 2 * _STILL_SECONDS)

    def allow_resizing(self) -> None:
        """Make the window resizable; MiniLibX gives it a fixed size."""
        width, height = _SMALLEST_SIZE
        self._display.call("XSetWMNormalHints", self.id, byref(SizeHints(
            flags=_USER_POSITION | _MIN_SIZE, min_width=width,
            min_height=height)))

    def move(self, rect: Rect) -> None:
        """Ask to move the window's contents to the corner of ``rect``."""
        left, _, top, _ = self._property("_NET_FRAME_EXTENTS") or [0] * 4
        self._display.call("XMoveWindow", self.id, rect.left - left,
                           rect.top - top)
        self._display.call("XSync", False)

    def restore(self, wanted: WindowState) -> WindowState | None:
        """Ask to give this window the position and state of an earlier one.

        Return the resulting state, or None if the window has been destroyed.
        """
        if wanted.tiled:
            self.remap()
        self.move(wanted.rect)
        now = self._enter(wanted.states)
        monitor = self._display.active_monitor()
        if (now and not monitor.covers(now.rect)
                and monitor.covers(wanted.rect)
                and wanted.rect.width > 0.95 * monitor.width):
            # Weston does not report that a window is maximised, and it ignores
            # moves. So assume that a window this wide was maximised.
            return self._enter(tuple(map(self._display.atom, _MAXIMISED)))
        return now

    def remap(self) -> None:
        """Hide and show the window, so the window manager places it again.

        A tiling window manager leaves a window floating if it had a fixed size
        when it first appeared.
        """
        self._display.call("XWithdrawWindow", self.id, self._display.screen)
        _wait(lambda: not any(self._property("WM_STATE")[:1]), _ANSWER_SECONDS)
        self._display.call("XMapWindow", self.id)
        _wait(self._is_visible, _ANSWER_SECONDS)

    def _enter(self, states: tuple[int, ...]) -> WindowState | None:
        """Ask for full-screen or maximised states; return the new state."""
        for state in states:
            event = XEvent(type=_CLIENT_MESSAGE)
            message = event.message
            message.window, message.format = self.id, 32
            message.message_type = self._display.atom("_NET_WM_STATE")
            # The first 1 means "add"; the second, "sent by an application".
            message.data[:] = 1, state, 0, 1, 0
            self._display.call(
                "XSendEvent", self._display.root, False,
                _SUBSTRUCTURE_NOTIFY | _SUBSTRUCTURE_REDIRECT, byref(event))
        _wait(lambda: not (now := self.state())
              or now.states == states, _ANSWER_SECONDS)
        return self.settled()

    def _attributes(self) -> WindowAttributes | None:
        """Return the window's attributes, if it still exists."""
        attributes = WindowAttributes()
        return attributes if self._display.call(
            "XGetWindowAttributes", self.id, byref(attributes)) else None

    def _is_visible(self) -> bool:
        """Return whether the window is on the screen."""
        attributes = self._attributes()
        return attributes is not None and attributes.map_state == _VIEWABLE

    def _property(self, name: str) -> list[int]:
        """Return the numbers in one of the window's properties."""
        data, count, unused = POINTER(c_ulong)(), c_ulong(), byref(c_ulong())
        self._display.call(
            "XGetWindowProperty", self.id, self._display.atom(name), 0, 64,
            False, 0, unused, unused, byref(count), unused, byref(data))
        numbers: list[int] = data[:count.value]
        self._display.free(data)
        return numbers


def _created_window(display: Display, title: str) -> int:
    """Return the id of the newly created window that has this title."""
    event = XEvent()
    while display.call("XCheckTypedEvent", _CREATE_NOTIFY, byref(event)):
        name = c_char_p()
        display.call("XFetchName", event.create.created, byref(name))
        found = name.value == title.encode()
        display.free(name)
        if found:
            return int(event.create.created)
    raise WindowError("MiniLibX's window did not appear on this X display: "
                      f"{NEEDS_XCB}")


def _wait(condition: Callable[[], bool], seconds: float) -> bool:
    """Wait up to ``seconds`` for a condition; return whether it was met."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(_POLL_SECONDS)
    return True

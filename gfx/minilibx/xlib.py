"""ctypes declarations for the parts of Xlib and Xrandr that we use."""

from ctypes import (
    POINTER, Structure, Union, c_char_p, c_int, c_long, c_ubyte, c_uint,
    c_ulong, c_void_p,
)
from typing import Any

from gfx.minilibx.cdecl import Signatures


def _fields(kind: type, names: str) -> list[tuple[str, Any]]:
    """List several fields of one type."""
    return [(name, kind) for name in names.split()]


class WindowAttributes(Structure):
    """``XWindowAttributes``."""

    _fields_ = [
        *_fields(c_int, "x y width height border_width depth"),
        *_fields(c_ulong, "visual root"),
        *_fields(c_int, "kind bit_gravity win_gravity backing_store"),
        *_fields(c_ulong, "backing_planes backing_pixel"),
        ("save_under", c_int), ("colormap", c_ulong),
        *_fields(c_int, "map_installed map_state"), ("rest", c_long * 5)]


class SizeHints(Structure):
    """``XSizeHints``."""

    _fields_ = [("flags", c_long),
                *_fields(c_int, "x y width height min_width min_height"),
                ("rest", c_int * 11)]


class KeyboardState(Structure):
    """``XkbStateRec``, which has the active layout and the modifiers."""

    _fields_ = [("layout", c_ubyte), ("unused", c_ubyte * 5),
                ("modifiers", c_ubyte), ("rest", c_ubyte * 11)]


class MonitorInfo(Structure):
    """``XRRMonitorInfo``."""

    _fields_ = [("name", c_ulong), *_fields(
        c_int, "primary automatic noutput x y width height mwidth mheight"),
        ("outputs", c_void_p)]


_EVENT_HEAD: list[tuple[str, Any]] = [
    ("type", c_int), ("serial", c_ulong), ("send_event", c_int),
    ("display", c_void_p), ("window", c_ulong)]


class _KeyEvent(Structure):
    """``XKeyEvent``."""

    _fields_ = [*_EVENT_HEAD, *_fields(c_ulong, "root subwindow time"),
                *_fields(c_int, "x y x_root y_root"),
                *_fields(c_uint, "state keycode")]


class _CreateEvent(Structure):
    """``XCreateWindowEvent``. Its ``window`` field holds the parent."""

    _fields_ = [*_EVENT_HEAD, ("created", c_ulong)]


class _MessageEvent(Structure):
    """``XClientMessageEvent``."""

    _fields_ = [*_EVENT_HEAD, ("message_type", c_ulong), ("format", c_int),
                ("data", c_long * 5)]


class XEvent(Union):
    """``XEvent``."""

    _fields_ = [("type", c_int), ("key", _KeyEvent), ("create", _CreateEvent),
                ("message", _MessageEvent), ("padding", c_long * 24)]


_ON_WINDOW = c_int, c_void_p, c_ulong
XLIB: Signatures = {
    "XOpenDisplay": (c_void_p, c_char_p),
    "XCloseDisplay": (c_int, c_void_p),
    "XConnectionNumber": (c_int, c_void_p),
    "XDefaultScreen": (c_int, c_void_p),
    "XDefaultDepth": (c_int, c_void_p, c_int),
    "XDefaultRootWindow": (c_ulong, c_void_p),
    "XSetErrorHandler": (c_void_p, c_void_p),
    "XSetIOErrorHandler": (c_void_p, c_void_p),
    "XFree": (c_int, c_void_p),
    "XSync": (c_int, c_void_p, c_int),
    "XPending": (c_int, c_void_p),
    "XNextEvent": (c_int, c_void_p, c_void_p),
    "XCheckTypedEvent": (c_int, c_void_p, c_int, c_void_p),
    "XInternAtom": (c_ulong, c_void_p, c_char_p, c_int),
    "XkbGetState": (c_int, c_void_p, c_uint, c_void_p),
    "XkbLookupKeySym": (c_int, c_void_p, c_ubyte, c_uint, c_void_p, c_void_p),
    "XkbSetDetectableAutoRepeat": (c_int, c_void_p, c_int, c_void_p),
    "XSelectInput": (*_ON_WINDOW, c_long),
    "XSendEvent": (*_ON_WINDOW, c_int, c_long, c_void_p),
    "XQueryPointer": (*_ON_WINDOW, *[c_void_p] * 7),
    "XGetWindowAttributes": (*_ON_WINDOW, c_void_p),
    "XTranslateCoordinates": (*_ON_WINDOW, c_ulong, c_int, c_int,
                              *[c_void_p] * 3),
    "XGetWindowProperty": (*_ON_WINDOW, c_ulong, c_long, c_long, c_int,
                           c_ulong, *[c_void_p] * 5),
    "XChangeProperty": (*_ON_WINDOW, c_ulong, c_ulong, c_int, c_int, c_char_p,
                        c_int),
    "XFetchName": (*_ON_WINDOW, c_void_p),
    "XStoreName": (*_ON_WINDOW, c_char_p),
    "XSetIconName": (*_ON_WINDOW, c_char_p),
    "XSetWMNormalHints": (*_ON_WINDOW, c_void_p),
    "XMoveWindow": (*_ON_WINDOW, c_int, c_int),
    "XSetWindowBorderWidth": (*_ON_WINDOW, c_uint),
    "XMapWindow": _ON_WINDOW,
    "XWithdrawWindow": (*_ON_WINDOW, c_int),
}
XRANDR: Signatures = {
    "XRRGetMonitors": (POINTER(MonitorInfo), c_void_p, c_ulong, c_int,
                       c_void_p),
    "XRRFreeMonitors": (None, c_void_p),
}

"""The facts about a key press that MiniLibX's key hook leaves out.

The hook does not say which physical key it was, which modifiers were held, or
whether it is a repeat. So our own X connection listens to the same window, and
the hook only tells us when to read from that connection.
"""

from collections.abc import Iterator
from ctypes import byref, c_ulong

from gfx.keypress import KeyPress
from gfx.minilibx.display import Display
from gfx.minilibx.xlib import KeyboardState, XEvent

_KEY_PRESS, _KEY_RELEASE, _KEYMAP_NOTIFY = 2, 3, 11
_EVENT_MASK = 1 << 0 | 1 << 1 | 1 << 14
_CONTROL_ALT_SUPER = 1 << 2 | 1 << 3 | 1 << 6
_ALT_GR = 1 << 7
_CORE_KEYBOARD = 0x100
# Two bits of a key event's state, from this one up, number the active layout.
_LAYOUT_SHIFT = 13

_US_KEYS = dict([*enumerate("1234567890", start=10),
                 *enumerate("qwertyuiop", start=24),
                 *enumerate("asdfghjkl", start=38),
                 *enumerate("zxcvbnm", start=52)])
"""The name on a US keyboard of each letter and digit key, by its keycode."""

_NAMES = {
    0x20: "space", ord("="): "+", 0xFF08: "backspace", 0xFF1B: "escape",
    0xFF51: "left", 0xFF52: "up", 0xFF53: "right", 0xFF54: "down",
    0xFF55: "page up", 0xFF56: "page down", 0xFF09: "tab",
    # The keypad, whatever NumLock says.
    0xFF9C: "1", 0xFF99: "2", 0xFF9B: "3", 0xFF96: "4",
    0xFFAB: "+", 0xFFAD: "-",
}
_MODIFIERS = {*range(0xFFE1, 0xFFEF), *range(0xFE01, 0xFE14), 0xFF7E, 0xFF7F}
_OTHER_SCRIPTS = range(0x400, 0xF00), range(0x1000370, 0x1110000)


class Keyboard:
    """The key presses of one window at a time."""

    def __init__(self, display: Display) -> None:
        """Read keys from our own connection to the X server."""
        self._display = display
        self._held: set[int] = set()
        # This stops a held key from sending releases between its repeats.
        display.call("XkbSetDetectableAutoRepeat", True, None)

    def listen(self, window: int) -> None:
        """Start to receive the keys of the X window with this id."""
        self._display.call("XSelectInput", window, _EVENT_MASK)
        self._display.call("XSync", False)

    def presses(self) -> Iterator[KeyPress]:
        """Yield the waiting presses, except those with Ctrl, Alt or Super."""
        self._display.call("XSync", False)
        event = XEvent()
        while self._display.call("XPending"):
            self._display.call("XNextEvent", byref(event))
            keycode, state = event.key.keycode, event.key.state
            if event.type == _KEYMAP_NOTIFY:
                # The window has the focus again, and may have missed releases.
                self._held.clear()
            elif event.type == _KEY_RELEASE:
                self._held.discard(keycode)
            elif event.type == _KEY_PRESS:
                repeat = keycode in self._held
                self._held.add(keycode)
                if not (state & _CONTROL_ALT_SUPER
                        or self._keysym(keycode, 0) in _MODIFIERS):
                    name = self._name(keycode, self._with_layout(state))
                    yield KeyPress(name, _US_KEYS.get(keycode, ""), repeat)

    def _with_layout(self, state: int) -> int:
        """Put the active layout into a key event's state, if it is missing.

        With the official build, the server leaves the layout out of the state
        and sets the AltGr bit for any layout but the first.
        """
        now = KeyboardState()
        self._display.call("XkbGetState", _CORE_KEYBOARD, byref(now))
        if state >> _LAYOUT_SHIFT or not now.layout:
            return state
        return int(now.layout << _LAYOUT_SHIFT | state & ~_ALT_GR
                   | now.modifiers & _ALT_GR)

    def _name(self, keycode: int, state: int) -> str:
        """Name a key by its Latin symbol, or else by its place.

        A press that types + or - is always that. Otherwise the digits go by
        their places, because AZERTY's digit row has other symbols on it.
        """
        if (typed := self._keysym(keycode, state)) in (ord("+"), ord("-")):
            return chr(typed)
        us_name = _US_KEYS.get(keycode, "")
        active_layout = (state >> _LAYOUT_SHIFT) & 3
        layouts = active_layout, 0, 1, 2, 3
        keysyms = [self._keysym(keycode, layout << _LAYOUT_SHIFT)
                   for layout in layouts]
        latin = [keysym for keysym in keysyms
                 if not any(keysym in script for script in _OTHER_SCRIPTS)]
        if us_name.isdigit() or not latin:
            return us_name
        if latin[0] in _NAMES:
            return _NAMES[latin[0]]
        return chr(latin[0]) if latin[0] < 0x7F else ""

    def _keysym(self, keycode: int, state: int) -> int:
        """Return what a key types with the given modifiers and layout."""
        keysym = c_ulong()
        self._display.call("XkbLookupKeySym", keycode, state, None,
                           byref(keysym))
        return keysym.value

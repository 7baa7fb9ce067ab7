"""The full-screen terminal front end, built on the blessed library."""

import os
import re
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager

from blessed import Terminal
from blessed.keyboard import Keystroke

from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.viewer import Viewer
from gfx.bonus.tui.frames import Frames
from gfx.bonus.tui.inks import Inks
from gfx.bonus.tui.medium import BLOCKS
from gfx.keypress import KeyPress
from gfx.system import console

_FRAME_SECONDS = 1 / 40
# How long a resize or a Ctrl+Z can go unnoticed.
_REST_SECONDS = 0.15
_ESCAPE_SECONDS = 0.1
_NAMES = {
    "KEY_LEFT": "left", "KEY_RIGHT": "right", "KEY_UP": "up",
    "KEY_DOWN": "down", "KEY_PGUP": "page up", "KEY_PGDOWN": "page down",
    "KEY_BACKSPACE": "backspace", "KEY_ESCAPE": "escape",
    "KEY_CTRL_D": "escape", "KEY_ENTER": "enter", "KEY_TAB": "tab",
    " ": "space", "=": "+",
}
# blessed splits an escape sequence that it does not know: the first two
# characters come as one key, and the rest as more keys. This pattern matches
# the whole sequence, so that it can be discarded.
_ESCAPE_SEQUENCE = re.compile(r"""\x1b+ (?:
      \[\[ . | \[M ...                  # The Linux console; an old mouse.
    | [\[O] [0-?]* .?                   # Parameters, and a final character.
    | [\]P_^X] .*? (?: \x07 | \x1b\\ )  # A string, and its terminator.
    | . )""", re.VERBOSE | re.DOTALL)


def run(controller: Controller) -> None:
    """Show mazes on the alternate screen until the user quits."""
    # Under NO_COLOR, blessed would not even move the cursor.
    colour = not os.environ.pop("NO_COLOR", "")
    terminal = Terminal(force_styling=True)
    loop = _Loop(terminal, Inks(terminal, colour),
                 Viewer(controller, BLOCKS))
    try:
        while not controller.quitting:
            with loop.suspendable(), _taken_over(terminal):
                loop.run()
    except Exception:
        if os.isatty(1):
            raise
        console.discard(1)  # The terminal is gone: nothing to restore.


@contextmanager
def _taken_over(terminal: Terminal) -> Iterator[None]:
    """Switch to full-screen mode, and always restore the terminal after."""
    modes = Terminal.DecPrivateMode
    mouse = (modes.MOUSE_EXTENDED_SGR, modes.MOUSE_REPORT_DRAG,
             modes.MOUSE_ALL_MOTION)
    with terminal.cbreak(), terminal.fullscreen(), \
            terminal.hidden_cursor(), terminal.no_line_wrap():
        # mouse_enabled() first asks the terminal whether it supports the
        # mouse. Some terminals support it but do not answer, such as tmux 3.3
        # and macOS's Terminal. So set the modes directly.
        terminal._dec_mode_set_enabled(*mouse)
        try:
            console.show(terminal.clear)
            yield
        finally:
            terminal._dec_mode_set_disabled(*mouse)
            console.show(terminal.normal)


class _Loop:
    """The event loop of the full-screen terminal."""

    def __init__(self, terminal: Terminal, inks: Inks, viewer: Viewer) -> None:
        """Set up the state. Nothing is drawn until ``run``."""
        self._terminal, self._inks, self._viewer = terminal, inks, viewer
        self._suspending = False

    @contextmanager
    def suspendable(self) -> Iterator[None]:
        """Delay the effect of Ctrl+Z until the ``with`` block has ended."""
        if not hasattr(signal, "SIGTSTP"):  # Windows has no SIGTSTP.
            yield
            return
        self._suspending = False
        earlier = signal.signal(signal.SIGTSTP, self._on_suspend)
        try:
            yield
        finally:
            signal.signal(signal.SIGTSTP, earlier)
        if self._suspending:
            signal.raise_signal(signal.SIGTSTP)

    def run(self) -> None:
        """Draw and read events, until the user quits or suspends."""
        terminal, viewer = self._terminal, self._viewer
        frames = None
        while not (viewer.controller.quitting or self._suspending):
            started = time.monotonic()
            size = terminal.width or 80, terminal.height or 24
            if frames is None or frames.size != size:
                frames = Frames(terminal, self._inks, size)
                viewer.resize(frames.area)
            if change := viewer.update():
                console.show(frames.next(viewer, change))
            self._read_until(frames, started + (
                _FRAME_SECONDS if viewer.busy else
                min(_REST_SECONDS, viewer.next_tick or _REST_SECONDS)))

    def _read_until(self, frames: Frames, deadline: float) -> None:
        """Wait until the deadline for an event; handle all that are ready."""
        timeout = max(0, deadline - time.monotonic())
        while event := self._terminal.inkey(timeout, _ESCAPE_SECONDS):
            self._deliver(event, frames)
            timeout = 0
            if (self._viewer.controller.quitting
                    or time.monotonic() > deadline + _FRAME_SECONDS):
                return

    def _deliver(self, event: Keystroke, frames: Frames) -> None:
        """Pass a key or mouse event to the viewer."""
        viewer, (x, y) = self._viewer, event.mouse_xy
        point = x, 2 * y + 1
        name = _NAMES.get(event.name or "") or _NAMES.get(str(event))
        if event.name == "MOUSE_LEFT" and (key := frames.key_at(x, y)):
            viewer.press(key)
        elif event.name in ("MOUSE_SCROLL_UP", "MOUSE_SCROLL_DOWN"):
            viewer.pointer.wheel(point, event.name == "MOUSE_SCROLL_UP")
        elif pointer := {"MOUSE_LEFT": viewer.pointer.grab,
                         "MOUSE_MOTION": viewer.pointer.hover,
                         "MOUSE_LEFT_MOTION": viewer.pointer.drag,
                         "MOUSE_LEFT_RELEASED": viewer.pointer.drop}.get(
                             event.name or ""):
            pointer(point)
        elif len(event) == 2 and event.startswith("\x1b"):
            waiting = event + self._terminal.flushinp(_FRAME_SECONDS)
            self._terminal.ungetch(_ESCAPE_SEQUENCE.sub("", waiting, count=1))
        elif name or event.isprintable():
            name = name or event.lower()
            # A terminal reports a key's character, not its physical position.
            viewer.press(KeyPress(name, name))

    def _on_suspend(self, *_: object) -> None:
        """Record that Ctrl+Z was pressed."""
        self._suspending = True

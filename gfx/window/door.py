"""The window's door to the bonus. It is used only if the bonus is there.

The plain loop runs until a click or a further key comes. Only then is the
bonus loaded, and it takes the window and the session over as they stand.
"""

from collections.abc import Callable
from contextlib import ExitStack

from gfx.controller.keymap import BY_KEY
from gfx.controller.session import Session
from gfx.keypress import KeyPress
from gfx.minilibx.protocol import Event, WindowError
from gfx.window.invitation import InvitingPainter
from gfx.window.loop import Loop


class LoopWithDoor(Loop):
    """The plain loop, which also listens for the keys of the bonus."""

    def __init__(self, session: Session, display: str | None) -> None:
        """Set up the state, with a panel that names some further keys."""
        super().__init__(session)
        self.painter = InvitingPainter(session)
        self._display = display
        self._run_menu: Callable[[WindowError], None] | None = None

    def run(self) -> None:
        """Run the window. If it fails, only the bonus knows its own mazes."""
        try:
            super().run()
        except WindowError as error:
            if self._run_menu is None or self._display == "--window":
                raise
            self._run_menu(error)

    def on_key(self, key: KeyPress) -> None:
        """Run a plain key's action, or let the bonus handle the key."""
        if key.name in BY_KEY:
            super().on_key(key)
        else:
            self._hand_over()
            self.window.listener.on_key(key)

    def _on_press(self, button: int, x: int, y: int) -> None:
        """Let the bonus handle a click or the wheel."""
        self._hand_over()
        self.window.callbacks[Event.BUTTON_PRESS](button, x, y)

    def _listen(self) -> None:
        """Listen to the mouse too. No hook can be added in the loop."""
        self.window.callbacks[Event.BUTTON_PRESS] = self._on_press
        self.window.callbacks[Event.BUTTON_RELEASE] = lambda *_: None
        with ExitStack() as self._clean_ups:
            super()._listen()

    def _hand_over(self) -> None:
        """Let the bonus's loop receive all further events."""
        from gfx.bonus.window.taking_over import taken_over
        self._run_menu = self._clean_ups.enter_context(taken_over(self))

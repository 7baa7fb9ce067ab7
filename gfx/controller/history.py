"""Going back and forward through the mazes that have been shown."""

from collections import deque

from gfx.controller.state import State

_DEPTH = 1000


class History:
    """The last thousand states, and which of them is the current one.

    An edit is all the strokes that were drawn on one maze. Each stroke adds a
    state, and all of those states are saved in the same file.
    """

    def __init__(self, first: State) -> None:
        """Start with one state."""
        self._states = deque([first], _DEPTH + 1)
        self._position = 0
        # For each file, this is the state that was the current one last.
        self._last_seen: dict[str | None, State] = {}

    @property
    def current(self) -> State:
        """The current state, which the screen may show a moment later."""
        return self._states[self._position]

    def add(self, state: State) -> None:
        """Go on to a new state, and forget those that lay ahead."""
        while len(self._states) > self._position + 1:
            self._states.pop()
        self._states.append(state)
        self._position = len(self._states) - 1
        self._last_seen[state.saved_in] = state

    def peek(self, steps: int) -> State | None:
        """Return the state that is some steps ahead, or behind if negative."""
        wanted = self._position + steps
        return (self._states[wanted] if 0 <= wanted < len(self._states)
                else None)

    def move(self, steps: int) -> None:
        """Make the state that ``peek`` returned the current one."""
        self._position += steps
        self._last_seen[self.current.saved_in] = self.current

    def finish_edits(self) -> None:
        """Merge each edit's strokes into one step, the one last saved."""
        kept = [at for at, state in enumerate(self._states)
                if not state.is_hand_work
                or state is self._last_seen[state.saved_in]]
        self._states = deque((self._states[at] for at in kept), _DEPTH + 1)
        self._position = kept.index(self._position)

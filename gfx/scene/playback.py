"""Playing an animation: time, pauses, single steps and speed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gfx.scene.picture import Scene

_SLOWEST, _FASTEST = 1 / 64, 8


class Act(NamedTuple):
    """A part of an animation.

    Attributes:
        steps: How many changes it has.
        seconds: How long they take at the usual speed.
        scene_at: Gives the scene after 0 up to ``steps`` of them.
        caption_at: Likewise, the words for the status line.
    """

    steps: int
    seconds: float
    scene_at: Callable[[int], Scene]
    caption_at: Callable[[int], str]


class Playback:
    """Acts being played, one after another.

    Attributes:
        duration: The seconds that they take at the usual speed.
        speed: How many times faster than that they go.
        paused: Whether time stands still.
    """

    def __init__(self, acts: Sequence[Act]) -> None:
        """Stand at the start of the first act.

        Args:
            acts: At least one.
        """
        self._acts = acts
        self._seconds = 0.0
        self.duration = sum(act.seconds for act in acts)
        self.speed = 1.0
        self.paused = False

    @property
    def finished(self) -> bool:
        """Whether the last act is over."""
        return self._seconds >= self.duration

    def advance(self, seconds: float) -> None:
        """Let some time pass.

        Args:
            seconds: How much.
        """
        if not self.paused:
            self._seconds += seconds * self.speed

    def toggle_pause(self) -> None:
        """Pause, or go on."""
        self.paused = not self.paused

    def change_speed(self, factor: float) -> None:
        """Go faster or slower, within limits.

        Args:
            factor: What to multiply the speed by.
        """
        self.speed = max(_SLOWEST, min(self.speed * factor, _FASTEST))

    def step(self, onward: bool) -> None:
        """Pause, and make or take back one change.

        Args:
            onward: False to go back.
        """
        acts, (number, step) = self._acts, self._now()
        step += 1 if onward else -1
        if step > acts[number].steps and number + 1 < len(acts):
            number, step = number + 1, 0
        elif step < 0 and number:
            number, step = number - 1, acts[number - 1].steps
        act = acts[number]
        share = (max(0, min(step, act.steps)) + 0.5) / (act.steps + 1)
        self._seconds = share * act.seconds + sum(
            earlier.seconds for earlier in acts[:number])
        self.paused = True

    def scene(self) -> Scene:
        """Return what is to be seen now."""
        number, step = self._now()
        return self._acts[number].scene_at(step)

    def caption(self) -> str:
        """Return what the status line says now."""
        number, step = self._now()
        return self._acts[number].caption_at(step)

    def _now(self) -> tuple[int, int]:
        """Return the current act's number, and the steps that it has made."""
        seconds = self._seconds
        for number, act in enumerate(self._acts):
            if seconds < act.seconds:
                return number, int(seconds / act.seconds * (act.steps + 1))
            seconds -= act.seconds
        return number, act.steps

"""Playing an animation: time, pauses, single steps and speed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gfx.bonus.scene.scene import Scene

_SLOWEST, _FASTEST = 1 / 64, 8


class Act(NamedTuple):
    """One part of an animation.

    Attributes:
        steps: The number of steps in the act.
        seconds: How long the act takes at normal speed.
        scene_at: Returns the scene for a step number from 0 to ``steps``.
        caption_at: Returns the status line's text for a step number.
    """

    steps: int
    seconds: float
    scene_at: Callable[[int], Scene]
    caption_at: Callable[[int], str]


class Moment(NamedTuple):
    """One step of an act."""

    act: Act
    step: int

    def scene(self) -> Scene:
        """Return what is seen at this moment."""
        return self.act.scene_at(self.step)

    def caption(self) -> str:
        """Return the words that go with this moment."""
        return self.act.caption_at(self.step)


class Playback:
    """Plays a sequence of acts, one after another.

    Attributes:
        duration: The total time in seconds, at normal speed.
        speed: The speed, as a multiple of normal speed.
        paused: Whether playback is paused.
    """

    def __init__(self, acts: Sequence[Act]) -> None:
        """Start at the beginning. There must be at least one act."""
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
        """Move the animation on by the elapsed time, unless it is paused."""
        if not self.paused:
            self._seconds += seconds * self.speed

    def toggle_pause(self) -> None:
        """Pause or resume."""
        self.paused = not self.paused

    def change_speed(self, factor: float) -> None:
        """Multiply the speed by a factor, within limits."""
        self.speed = max(_SLOWEST, min(self.speed * factor, _FASTEST))

    def step(self, onward: bool) -> None:
        """Pause, and move one step forward, or back if ``onward`` is false."""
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

    def moment(self) -> Moment:
        """Return the current act and its step."""
        number, step = self._now()
        return Moment(self._acts[number], step)

    def scene(self) -> Scene:
        """Return the current scene."""
        return self.moment().scene()

    def caption(self) -> str:
        """Return the current text for the status line."""
        return self.moment().caption()

    def _now(self) -> tuple[int, int]:
        """Return the index of the current act, and the step within it."""
        seconds = self._seconds
        for number, act in enumerate(self._acts):
            if seconds < act.seconds:
                return number, int(seconds / act.seconds * (act.steps + 1))
            seconds -= act.seconds
        return number, act.steps


def filmed(acts: Sequence[Act], frame_seconds: float) -> list[Moment]:
    """Return the moment that each frame of a film of some acts shows."""
    playback, moments = Playback(acts), []
    for _ in range(int(playback.duration / frame_seconds) + 2):
        moments.append(playback.moment())
        playback.advance(frame_seconds)
    return moments

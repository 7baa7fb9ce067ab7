"""Watching an animation: the maze being generated, or a solver at work."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from gfx.bonus.watch import animation
from gfx.bonus.watch.comparison import Score, compare
from gfx.bonus.watch.playback import Act, Playback
from gfx.controller.commands import Command
from gfx.controller.dispatcher import Timing
from gfx.controller.job import Job
from gfx.controller.mode import Group, Host, Mode
from gfx.scene.palette import FAINT_TEXT, Tile
from gfx.scene.picture import Scene
from gfx.scene.words import GAP, Span
from mazegen import solve
from mazegen.progress import Progress, portion

_COLOURS = {
    "frontier": {Tile.PLAYER: "now", Tile.VISITED: "visited",
                 Tile.FRONT: "frontier"},
    "walker": {Tile.PLAYER: "now", Tile.VISITED: "kept",
               Tile.SPENT: "given up"},
    "filling": {Tile.PLAYER: "now", Tile.SPENT: "filled",
                Tile.VISITED: "searched"},
}


class Watch(Mode):
    """An animation, which plays on top of whichever mode was active."""

    def __init__(self, controller: Host, acts: Sequence[Act],
                 last_words: str = "",
                 colours: Mapping[Tile, str] | None = None) -> None:
        """Start playing.

        ``last_words`` is the message for afterwards, and ``colours`` says what
        the animation's colours mean.
        """
        super().__init__(controller)
        self.playback = Playback(acts)
        self._last_words, self._colours = last_words, colours

    @property
    def commands(self) -> Sequence[Command["Watch"]]:
        """The keys that pause, step and change the speed."""
        return _COMMANDS

    @property
    def moving(self) -> bool:
        """Whether the animation is running."""
        return not self.playback.paused

    def scene(self) -> Scene:
        """Return the animation's current frame."""
        return self.playback.scene()

    def colours(self) -> Mapping[Tile, str]:
        """Return what the colours of a solver mean."""
        return self._colours or super().colours()

    def status(self) -> list[Span]:
        """Return the animation's caption."""
        return [Span(self.playback.caption())]

    def hints(self) -> list[Span]:
        """Return the animation's keys, and its speed."""
        speed = self.playback.speed
        pace = "paused" if self.playback.paused else (
            f"x{speed:.0f}" if speed >= 1 else f"1/{1 / speed:.0f}")
        return [*super().hints(), Span(GAP + pace, FAINT_TEXT)]

    def tick(self, seconds: float) -> None:
        """Play on, and end when the animation is over."""
        self.playback.advance(seconds)
        if self.playback.finished:
            self._end()

    def after_other_command(self, command: Command[Any]) -> None:
        """End the animation, unless the key only zoomed."""
        if not command.keeps_animation:
            self._end()

    def on_new_maze(self) -> None:
        """End the animation, which showed the old maze."""
        self.controller.leave(self)

    def _end(self) -> None:
        """Go back to the mode underneath."""
        self.controller.leave(self)
        self.controller.message = self.controller.message or self._last_words


def _watch_generation(controller: Host) -> None:
    """Animate the carving of the maze."""
    document = controller.document
    controller.start(Job(
        "preparing the replay",
        partial(animation.generation, document.chart, document.spec),
        lambda act: controller.enter(Watch(controller, [act]), on_top=True)))


def _watch_solver(controller: Host, skip: int = 0) -> None:
    """Animate the current solver, or the one that comes ``skip`` later."""
    _check_ends(controller)
    document = controller.document
    solver = controller.solver = controller.solvers[
        (controller.solvers.index(controller.solver) + skip)
        % len(controller.solvers)]

    def work(progress: Progress) -> Watch:
        search = solve(document.maze, solver,
                       progress=portion(progress, 0, 0.6))
        score = Score.of(search)
        caption = partial(score.describe, solver, document.shortest)
        acts = animation.search(document.chart, search, caption,
                                portion(progress, 0.6, 1))
        return Watch(controller, acts, caption(score.cells),
                     _COLOURS[search.manner])

    def then(mode: Watch) -> None:
        controller.enter(mode, on_top=True)
        controller.appearance.show_solvers_path()

    controller.start(Job("searching", work, then))


def _compare_solvers(controller: Host) -> None:
    """Show the table of all the solvers."""
    _check_ends(controller)
    controller.start(Job("comparing", partial(compare, controller.document,
                                              controller.solvers),
                         partial(controller.open_table, "c")))


def _check_ends(controller: Host) -> None:
    """Refuse a maze whose file lacks the entry or the exit."""
    controller.document.require("entry", "to search from")
    controller.document.require("exit", "to search for")


_COMMANDS: tuple[Command[Watch], ...] = (
    Command("Space", "pause", {"space": lambda it: it.playback.toggle_pause()},
            "pause"),
    Command("Left Right", "step back, on", {
        "left": lambda it: it.playback.step(onward=False),
        "right": lambda it: it.playback.step(onward=True)},
        "step", repeats=True),
    Command("Up Down", "faster, slower", {
        "up": lambda it: it.playback.change_speed(2),
        "down": lambda it: it.playback.change_speed(1 / 2)}, "speed"),
)
GROUP = Group("Watch", (
    Command("G", "the generation", {"g": _watch_generation},
            timing=Timing.AFTER_JOB),
    Command("S N", "this solver, the next",
            {"s": _watch_solver, "n": partial(_watch_solver, skip=1)},
            timing=Timing.AFTER_JOB),
    Command("C", "compare the solvers", {"c": _compare_solvers},
            timing=Timing.AFTER_JOB),
), _COMMANDS)

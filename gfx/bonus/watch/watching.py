"""Watching an animation: the maze being generated, or a solver at work."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from gfx.bonus.controller.commands import Command
from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.dispatcher import Timing
from gfx.bonus.controller.job import Job
from gfx.bonus.explore.activity import Activity, enter, leave, legend_of
from gfx.bonus.explore.facts import require_end
from gfx.bonus.scene.layers import Layer
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scene import Scene
from gfx.bonus.watch import animation
from gfx.bonus.watch.comparison import Score, compare
from gfx.bonus.watch.playback import Act, Playback
from gfx.scene.palette import FAINT_TEXT
from gfx.scene.words import GAP, Span
from mazegen import solve
from mazegen.progress import Progress, portion


class Watch(Activity):
    """An animation, which plays on top of whichever mode was active."""

    def __init__(self, controller: Controller, acts: Sequence[Act],
                 last_words: str = "",
                 colours: Mapping[int, str] | None = None) -> None:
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
        return COMMANDS

    @property
    def moving(self) -> bool:
        """Whether the animation is running."""
        return not self.playback.paused

    def scene(self) -> Scene:
        """Return the animation's current frame."""
        return self.playback.scene()

    def legend(self) -> list[Span]:
        """Explain the colours of a solver."""
        return legend_of(self._colours) if self._colours else super().legend()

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
        if command.timing is not Timing.NOW:
            # That key starts something new, to which the words do not apply.
            self._last_words = ""
        if not command.keeps_animation:
            self._end()

    def on_new_maze(self) -> None:
        """End the animation, which showed the old maze."""
        leave(self.controller, self)

    def _end(self) -> None:
        """Go back to the mode underneath."""
        leave(self.controller, self)
        self.controller.message = self.controller.message or self._last_words


def watch_generation(controller: Controller) -> None:
    """Animate the carving of the maze."""
    document = controller.document
    controller.start(Job(
        "preparing the replay",
        partial(animation.generation, document.chart, document.spec),
        lambda act: enter(controller, Watch(controller, [act]), on_top=True)))


def watch_solver(controller: Controller, skip: int = 0) -> None:
    """Animate the current solver, or the one that comes ``skip`` later."""
    _check_ends(controller)
    document, explorer = controller.document, controller.explorer
    place = explorer.solvers.index(explorer.solver) + skip
    solver = explorer.solver = explorer.solvers[place % len(explorer.solvers)]

    def work(progress: Progress) -> tuple[Watch, Layer | None]:
        maze, chart = document.maze, document.chart
        search = solve(maze, solver, progress=portion(progress, 0, 0.6))
        score = Score.of(search)

        def caption(cells: int, visits: int) -> str:
            return score.describe(solver, document, cells, visits)

        acts = animation.search(chart, search, caption,
                                portion(progress, 0.6, 1))
        colours, way = dict(animation.COLOURS[search.manner]), None
        if maze.mud_plane:
            del colours[Tile.PLAYER]  # The panel has room for three colours.
            colours[Tile.MUD] = "mud"
            # The lesson is that this way may differ from the shortest one.
            way = chart.line(Tile.PATH, maze.entry or (0, 0))
            way.extend(search.letters or "")
        last_words = caption(score.cells, score.visits)
        return Watch(controller, acts, last_words, colours), way

    def then(result: tuple[Watch, Layer | None]) -> None:
        mode, way = result
        enter(controller, mode, on_top=True)
        controller.explorer.show_solvers_path(way)

    controller.start(Job("searching", work, then))


def compare_solvers(controller: Controller) -> None:
    """Show the table of all the solvers."""
    _check_ends(controller)
    work = partial(compare, controller.document, controller.explorer.solvers)
    controller.start(Job("comparing", work,
                         partial(controller.open_table, "c")))


def _check_ends(controller: Controller) -> None:
    """Refuse a maze whose file lacks the entry or the exit."""
    require_end(controller.document.maze, "entry", "to search from")
    require_end(controller.document.maze, "exit", "to search for")


COMMANDS: tuple[Command[Watch], ...] = (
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

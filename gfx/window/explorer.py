"""The window's own state, and the moves that change it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from gfx import animation, console, export
from gfx.animation import Animation, Frame
from gfx.board import Floor, Sketch
from gfx.controller import Controller, Draft
from gfx.geometry import Point, Size
from gfx.scale import Scale
from gfx.shading import heat_floor
from gfx.window.play import Walk
from gfx.window.task import Task
from gfx.window.viewport import Viewport
from mazegen import ALGORITHMS
from mazegen.formats.files import write_file
from mazegen.progress import Progress, portion

_Result = TypeVar("_Result")
_PLAY_SCALE = Scale(24)
_SMALLEST_PLAYABLE_PITCH = 12
_PAN_STEPS_A_SCREEN = 8
# Work that is done this soon acts at once, before the next key is read.
_INSTANT_SECONDS = 0.02


class Explorer:
    """A controller, with the zoom, the modes and the work under way."""

    def __init__(self, controller: Controller, area: Size,
                 clock: Callable[[], float] = time.monotonic) -> None:
        """Start with the whole maze in an area of pixels."""
        self.controller = controller
        self.clock = clock
        self.viewport = Viewport.fitting(
            (controller.maze.width, controller.maze.height), area)
        self.message = ""
        self.help_open = False
        self.quitting = False
        self.walk: Walk | None = None
        self.task: Task[Any] | None = None
        self.heat: Floor | None = None
        self._playing: tuple[Animation, float] | None = None
        self._still: tuple[object, Frame] | None = None

    @property
    def animating(self) -> bool:
        """Whether an animation has frames left, or its end, to show."""
        return self._playing is not None

    def frame(self) -> Frame:
        """Return what to show now; an animation that is over ends here."""
        if self._playing:
            playing, started = self._playing
            if frame := playing.frame(self.clock() - started):
                return frame
            self._playing = None
        maze, path = self.controller.maze, self.controller.view.path_tiles
        if not self._still or self._still[0] != (maze, path, self.heat):
            self._still = ((maze, path, self.heat),
                           Frame(Sketch(maze, path, self.heat)))
        return self._still[1]

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Put the reason why a move cannot be made in the status line."""
        try:
            yield
        except Exception as error:
            self.message = console.explain(error)
            console.complain(self.message)

    def collect(self, patience: float) -> None:
        """Wait a little for the work under way, and use it if it is done."""
        if self.task and self.task.wait(patience):
            task, self.task = self.task, None
            with self.explaining():
                task.conclude()

    def stop_animation(self) -> None:
        """Go straight to the animation's end."""
        self._playing = None

    def quit(self) -> None:
        """Ask for the window to close."""
        self.quitting = True

    def toggle_help(self) -> None:
        """Show all the keys, or hide them."""
        self.help_open = not self.help_open

    def new_maze(self, *, perfect: bool | None = None,
                 algorithm: str | None = None) -> None:
        """Make, save and show the next maze."""
        heated = self.heat is not None

        def work(progress: Progress) -> tuple[Draft, Floor | None]:
            split = 0.7 if heated else 1
            draft = self.controller.draft(portion(progress, 0, split),
                                          perfect=perfect, algorithm=algorithm)
            return draft, (heat_floor(draft.maze, portion(progress, split, 1))
                           if heated else None)

        def then(result: tuple[Draft, Floor | None]) -> None:
            draft, heat = result
            self.message = self.controller.adopt(draft)
            self.heat = heat
            if self.walk:
                self._show_walk(Walk.from_entry(draft.maze))

        self._start("generating", work, then)

    def next_algorithm(self) -> None:
        """Make a maze with the algorithm after this one."""
        current = ALGORITHMS.index(self.controller.generator.algorithm)
        self.new_maze(algorithm=ALGORITHMS[(current + 1) % len(ALGORITHMS)])

    def other_mode(self) -> None:
        """Make a board after a perfect maze, or the other way round."""
        self.new_maze(perfect=not self.controller.generator.perfect)

    def replay_generation(self) -> None:
        """Animate the carving of this maze."""
        maze, spec = self.controller.maze, self.controller.view.spec
        self._start(
            "preparing the replay",
            lambda progress: animation.generation(maze, spec, progress),
            self._play)

    def animate_search(self) -> None:
        """Animate the flood and the path, which then stays on."""
        maze = self.controller.maze

        def then(search: Animation) -> None:
            if not self.controller.view.show_path:
                self.controller.toggle_path()
            self._play(search)

        self._start("searching",
                    lambda progress: animation.search(maze, progress), then)

    def toggle_heat(self) -> None:
        """Colour the cells by their distance from the entry, or stop."""
        maze, heated = self.controller.maze, self.heat is not None

        def then(heat: Floor | None) -> None:
            self.heat = heat
            self.message = ("distance from the entry: blue is near, amber is "
                            "far" if heat else "")

        self._start(
            "measuring",
            lambda progress: None if heated else heat_floor(maze, progress),
            then)

    def export_png(self) -> None:
        """Write a PNG beside the maze's file."""
        maze, view = self.controller.maze, self.controller.view
        path = export.unused_name_beside(self.controller.file.path, ".png")
        png = export.format_for(path, maze.width, maze.height)

        def then(picture: bytes) -> None:
            write_file(path, picture, self.controller.file.keep)
            self.message = f"picture saved to {path}"

        self._start("exporting",
                    lambda progress: png.render(maze, view, progress), then)

    def toggle_play(self) -> None:
        """Put a player at the entry, or take the player away."""
        if self.walk:
            self.walk, self.message = None, ""
            return
        walk = Walk.from_entry(self.controller.maze)
        if self.viewport.scale.pitch < _SMALLEST_PLAYABLE_PITCH:
            self.viewport = self.viewport.rescaled(
                _PLAY_SCALE, self.viewport.pixel_of(walk.player))
        self._show_walk(walk)
        self.message = walk.describe(self.controller.shortest)

    def go(self, dx: int, dy: int) -> None:
        """Walk in play mode; otherwise move the view."""
        if self.walk:
            self._show_walk(self.walk.stepped(dx, dy))
            self.message = self.walk.describe(self.controller.shortest)
        else:
            step = min(self.viewport.area) // _PAN_STEPS_A_SCREEN
            self.pan(-dx * step, -dy * step)

    def pan(self, dx: int, dy: int) -> None:
        """Move the maze by some pixels."""
        self.viewport = self.viewport.panned(dx, dy)

    def zoom(self, inward: bool, about: Point | None = None) -> None:
        """Zoom about a pixel; by default the player's, or the middle."""
        focus = (self.viewport.pixel_of(self.walk.player) if self.walk
                 else self.viewport.middle)
        self.viewport = self.viewport.zoomed(inward, about or focus)
        if self.walk and not about:
            self._show_walk(self.walk)

    def fit(self) -> None:
        """Show the whole maze."""
        self.viewport = Viewport.fitting(self.viewport.cells,
                                         self.viewport.area)

    def _start(self, label: str, work: Callable[[Progress], _Result],
               then: Callable[[_Result], None]) -> None:
        """Start some work, one piece at a time."""
        if self.task:
            self.message = f"still {self.task.label}"
            return
        self.message = ""
        self.task = Task(label, self.clock(), work, then)
        self.collect(_INSTANT_SECONDS)

    def _play(self, playing: Animation) -> None:
        """Start an animation now."""
        self._playing, self.message = (playing, self.clock()), ""

    def _show_walk(self, walk: Walk) -> None:
        """Take a walk as the current one, and keep its player in view."""
        self.walk = walk
        self.viewport = self.viewport.following(walk.player)

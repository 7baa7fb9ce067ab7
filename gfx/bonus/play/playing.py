"""Play: walking from the entry to the exit against the clock."""

from collections.abc import Sequence
from functools import partial
from math import dist
from typing import Any

from gfx.bonus.controller.commands import Command
from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.job import Job
from gfx.bonus.controller.status import MUD_FACT
from gfx.bonus.explore.activity import banner, enter, find, leave, stop
from gfx.bonus.explore.directions import LEFT, RIGHT, quarter_turns
from gfx.bonus.explore.facts import require_end, require_squares
from gfx.bonus.first_person.corridor_view import Pose
from gfx.bonus.play.game import DIAGONALLY, FROM_ABOVE, Game
from gfx.bonus.play.guide import Guide
from gfx.bonus.play.walk import SquareWalk, Walk
from gfx.bonus.scene.layers import Layer
from gfx.bonus.scene.scale import Place
from gfx.bonus.scene.scene import Scene
from gfx.bonus.scene.square_chart import SquareChart
from gfx.bonus.scene.words import Box
from gfx.scene.palette import ACCENT, FAINT_TEXT
from gfx.scene.words import GAP, Span
from mazegen import Maze
from mazegen.bonus.errors import counted
from mazegen.bonus.mud.costs import costs_from
from mazegen.progress import Progress

_GLIDE_SECONDS, _FIRST_PERSON_GLIDE_SECONDS = 0.09, 0.18


class Play(Game):
    """A walk through the maze on screen.

    Attributes:
        walk: Where the player is, and has been.
        lantern: Whether only what the player has seen is shown from above.
        saw_path: Whether the path has been shown during this walk.
    """

    def __init__(self, controller: Controller) -> None:
        """Put a player at the entry."""
        super().__init__(controller)
        self.lantern = self._guide_asked_for = self._cost_asked_for = False
        self._start()

    @property
    def commands(self) -> Sequence[Command[Any]]:
        """The keys of any game, and those that run and turn the pointer."""
        if isinstance(self.walk, SquareWalk):
            return *super().commands, _RUN, _STOP
        return *super().commands, _RUN, _TURN, _STOP

    @property
    def _on_squares(self) -> SquareWalk:
        """The walk, for the first person."""
        assert isinstance(self.walk, SquareWalk)
        return self.walk

    @property
    def pose(self) -> Pose:
        """Where the player is drawn."""
        return self.walk.pose

    @property
    def moving(self) -> bool:
        """Whether the player is gliding to another cell."""
        return self.walk.moves_to_glide > 0

    @property
    def lagging(self) -> bool:
        """Whether the player is drawn more than one move behind."""
        return self.walk.moves_to_glide > 1

    @property
    def stopwatch(self) -> float | None:
        """The time since the first step, until the exit is reached."""
        return self.walk.seconds if self.walk.clock_runs else None

    @property
    def won(self) -> bool:
        """Whether the player has reached the exit, on screen too."""
        return self.walk.finished and not self.moving

    def steer(self, direction: complex) -> None:
        """Take a step; in the first person, left and right turn instead."""
        if not self.first_person:
            self.walk.steer(direction)
        elif direction in (LEFT, RIGHT):
            self.walk.turn(1 if direction == RIGHT else -1)
        else:
            walk = self._on_squares
            walk.step(walk.heading + quarter_turns(direction), facing=False)

    def run(self) -> None:
        """Run on to the next fork."""
        ran = self.walk.run(turn_first=self.first_person)
        self.controller.message = "" if ran else "a fork: choose a way"

    def grab(self, place: Place, reach: float) -> bool:
        """Walk to a neighbouring cell that was clicked."""
        chart = self.controller.document.chart
        cell = chart.cell_near(place)
        if self.first_person or dist(place, chart.place_of(cell)) > 1 or (
                cell not in chart.maze.neighbours(self.walk.cell)):
            return False
        self.controller.message = ""
        self.walk.step_to(cell)
        return True

    def scene(self) -> Scene:
        """Return the maze with the player and the trail."""
        heat, path, walk = self.heat, self.path, self.walk
        if self.lantern and not self.won:
            sight = walk.sight
            return self._with_player(heat or sight.light, path, walk.trail,
                                     sight.hide_the_rest)
        return self._with_player(heat, path, walk.trail)

    def first_person_scenes(self) -> tuple[Scene, Scene]:
        """Return the maze with its lines, and the map of what was seen."""
        sight, lines = self.walk.sight, [self.walk.trail]
        if self._guide and self.controller.show_path:
            lines.append(self._guide.line_from(self.pose.cell))
        return (Scene.of(self.controller.document.chart, *lines),
                self._with_player(sight.light, sight.hide_the_rest, *lines))

    def status(self) -> list[Span]:
        """Return the walk's figures, before the facts of the maze."""
        cost = self._cost()
        figures = Span(GAP.join([self._time(), self._steps(), *cost]) + GAP)
        if cost:  # The line has no room for all the facts as well.
            return [figures, Span(MUD_FACT, FAINT_TEXT)]
        return [figures, *super().status()]

    def box(self) -> Box | None:
        """Return the banner that greets the player at the exit."""
        if not self.won or self._banner_closed:
            return None
        shortest = self.controller.document.shortest or 0
        return banner(
            Span("You found the exit!", ACCENT), Span(""),
            Span(f"time {self._time()}.{int(self.walk.seconds % 1 * 10)}"),
            Span(f"{self._steps()}, shortest {shortest}"),
            *map(Span, self._cost()),
            Span("path shown" if self.saw_path else "path never shown"),
            Span(""), Span(f"1 new maze{GAP}P stop", FAINT_TEXT))

    def tick(self, seconds: float) -> None:
        """Let the player glide on, and keep the player in view."""
        self.walk.glide(seconds / (_FIRST_PERSON_GLIDE_SECONDS
                                   if self.first_person else _GLIDE_SECONDS))
        self.lens.follow(self.pose.place)

    def needed_job(self) -> Job[Any] | None:
        """Return a search that has not been made yet, if one is needed."""
        return self._job_for_the_least_cost() or self._job_for_the_guide()

    def _job_for_the_least_cost(self) -> Job[int] | None:
        """Return the job that finds the least cost, where there is mud."""
        document = self.controller.document
        if self._cost_asked_for or not (document.maze.mud_plane
                                        and document.shortest):
            return None
        self._cost_asked_for = True
        return Job("finding the cheapest way",
                   partial(_find_least_cost, document.maze),
                   partial(setattr, self, "_least_cost"))

    def _job_for_the_guide(self) -> Job[Guide] | None:
        """Return the job that finds the way out, once the user asks for it."""
        document = self.controller.document
        if self._guide_asked_for or not (
                self.first_person and self.controller.show_path
                and document.maze.exit):
            return None
        self._guide_asked_for = True
        return Job("finding the way",
                   partial(Guide, document.maze, document.maze.exit),
                   partial(setattr, self, "_guide"))

    def after_other_command(self, command: Command[Any]) -> None:
        """Close the banner, and remember if the path has been shown."""
        self._banner_closed = self.won
        if not self.walk.finished:
            self.saw_path |= self.controller.show_path

    def on_new_maze(self) -> None:
        """Start the walk again, in the same view."""
        if self.controller.document.maze.entry:
            self._start()
        else:
            leave(self.controller, self)

    def _start(self) -> None:
        """Start a walk at the entry."""
        controller = self.controller
        entry = require_end(controller.document.maze, "entry", "to start from")
        controller.explorer.hide_solvers_path()
        chart = controller.document.chart
        self.lens.close_in_on(chart.place_of(entry))
        if isinstance(chart, SquareChart):
            self.walk: Walk = SquareWalk(chart, entry, controller.clock)
        else:
            from gfx.bonus.tilings.tiling_walk import TilingWalk
            self.walk = TilingWalk(chart, entry, controller.clock)
            self.first_person = False
        self.saw_path = controller.show_path
        self._banner_closed = self._guide_asked_for = False
        self._guide: Guide | None = None
        self._cost_asked_for = False
        self._least_cost: int | None = None

    def _with_player(self, *layers: Layer | None) -> Scene:
        """Return a scene of some layers, with the ends and the player."""
        scene = Scene.of(self.controller.document.chart, *layers)
        return scene.with_marks(*self.walk.marks())

    def _time(self) -> str:
        """Return the time so far, as minutes and whole seconds."""
        return "%d:%02d" % divmod(int(self.walk.seconds), 60)

    def _steps(self) -> str:
        """Return the number of steps so far, in words."""
        return counted(self.walk.steps, "step")

    def _cost(self) -> list[str]:
        """Return the cost so far against the least; nothing without mud."""
        if not self.controller.document.maze.mud_plane:
            return []
        if self._least_cost is None:
            return [f"cost {self.walk.cost}"]
        return [f"cost {self.walk.cost}, cheapest {self._least_cost}"]


def _find_least_cost(maze: Maze, progress: Progress) -> int:
    """Return the cost of a cheapest way from the entry to the exit."""
    assert maze.entry and maze.exit
    costs = costs_from(maze.graph, maze.index_of(maze.entry), progress)
    return costs[maze.index_of(maze.exit)]


def _playing(controller: Controller) -> Play:
    """Return the walk that is under way, or else start one."""
    if not (play := find(controller, Play)):
        play = Play(controller)
        enter(controller, play)
        # The mode that has just ended may have hidden the path.
        play.saw_path = controller.show_path
    return play


def toggle_play(controller: Controller) -> None:
    """Start a walk, or stop."""
    if play := find(controller, Play):
        stop(controller, play)
    else:
        _playing(controller)


def toggle_first_person(controller: Controller) -> None:
    """Play in the first person, or from above again."""
    require_squares(controller.document.maze, "the first person")
    game = find(controller, Game) or _playing(controller)
    game.first_person = not game.first_person


def toggle_lantern(controller: Controller) -> None:
    """Play with only what has been seen, or with the whole maze again."""
    play = _playing(controller)
    play.lantern = not play.lantern


_RUN: Command[Play] = Command("Space", "run to the next fork",
                              {"space": Play.run}, "run")
_TURN: Command[Play] = Command("Tab", "turn the pointer",
                               {"tab": lambda it: it.walk.turn(1)}, "turn")
_STOP: Command[Play] = Command("P", "", {}, "stop")
COMMANDS = *FROM_ABOVE, DIAGONALLY, _RUN, _TURN

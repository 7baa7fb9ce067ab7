"""The chase on screen: its keys, its pace, and its look."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from gfx.bonus.chase.chase_rules import (
    LIVES, PASSAGE, TICKS_A_SECOND, Chase, Runner,
)
from gfx.bonus.controller.commands import Command
from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.dispatcher import Timing
from gfx.bonus.controller.job import Job
from gfx.bonus.explore.activity import banner, enter, find, leave, stop
from gfx.bonus.explore.directions import DOWN, UP, likeness, quarter_turns
from gfx.bonus.explore.facts import has_loops
from gfx.bonus.explore.surface import Flags, surface_of
from gfx.bonus.first_person.corridor_view import Pose
from gfx.bonus.play.game import Game, steering
from gfx.bonus.scene import sprites
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scale import Place
from gfx.bonus.scene.scene import Mark, Scene
from gfx.bonus.scene.words import Box, Figure, Sprite
from gfx.scene.palette import ACCENT, FAINT_TEXT, LOOKS
from gfx.scene.words import GAP, Span, explained
from mazegen import MazeError
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.progress import Progress

_GHOST_TILES = Tile.HUNTER, Tile.AMBUSHER, Tile.WANDERER, Tile.SHY
_LONGEST_FRAME_SECONDS = 0.1
_CLEARED_SECONDS = 1.5
_BLINKING_TICKS, _TICKS_A_BLINK = 2 * TICKS_A_SECOND, 12
_TURNS_A_SECOND = 7
# A runner cannot be seen when it is this near to the middle of a bridge above.
_HIDDEN = PASSAGE // 2
_MOST_CELLS = 1000 * 1000


class Chasing(Game):
    """A chase on the maze on screen.

    Attributes:
        chase: The state of the game.
        paused: Whether the user has stopped the time.
    """

    def __init__(self, controller: Controller, chase: Chase) -> None:
        """Show a chase that waits for its first key."""
        super().__init__(controller)
        self.chase, self.paused = chase, False
        self._chart = controller.document.chart
        self._pellets = Flags(self._chart)
        for cell in chase.pellets - chase.power_pellets:
            self._pellets[cell] = 1
        self._unspent_seconds = self._cleared_for = 0.0
        self._facing = float(quarter_turns(chase.player.heading))

    @property
    def commands(self) -> Sequence[Command[Any]]:
        """The keys of any game, and the one that pauses."""
        return (*super().commands, _PAUSE, _STOP)

    @property
    def up_and_down(self) -> Sequence[Command[Game]]:
        """The player runs without a key, so Down turns round."""
        return (Command("Up", "", steering(up=UP), "ahead", repeats=True),
                Command("Down", "", steering(down=DOWN), "turn round"))

    @property
    def moving(self) -> bool:
        """Whether time is passing in the game."""
        return not self.paused and (self.chase.running or self.chase.cleared
                                    and self._cleared_for < _CLEARED_SECONDS)

    @property
    def pose(self) -> Pose:
        """Where the player is, which is never beyond the end of a tunnel."""
        x, y = self._place(self.chase.player)
        return Pose(max(0, min(x, self._chart.size[0] - 1)), y, self._facing)

    def steer(self, direction: complex) -> None:
        """Choose the next turn. In the first person, up is straight on."""
        if self.first_person:
            direction *= self.chase.player.heading / UP
        self.paused = False
        self.chase.steer(direction)

    def toggle_pause(self) -> None:
        """Stop the time, or let it go on."""
        self.paused = self.chase.running and not self.paused

    def scene(self) -> Scene:
        """Return the board with the pellets, the ghosts and the player."""
        return self._without_player().with_marks(
            *self._marks(self.chase.player, Tile.PLAYER, sprites.PLAYER))

    def first_person_scenes(self) -> tuple[Scene, Scene]:
        """Return what the player sees, and the whole board for the map."""
        return self._without_player(), self.scene()

    def legend(self) -> list[Span]:
        """Explain the player, and the ghosts that can be eaten."""
        spans = []
        for tile, sprite, word in ((Tile.PLAYER, sprites.PLAYER, "you"),
                                   (Tile.SCARED, sprites.SCARED, "eat me")):
            spans += explained(
                Figure(sprites.SYMBOLS[sprite], LOOKS[tile], sprite), word)
        return spans

    def status(self) -> list[Span]:
        """Return the score, the lives, the level and the pellets left."""
        chase = self.chase
        return [Span(f"score {chase.score}{GAP}lives {chase.lives}"),
                Span(f"{GAP}level {chase.level}{GAP}pellets "
                     f"{len(chase.pellets)}", FAINT_TEXT)]

    def hints(self) -> list[Span]:
        """Name the keys, or say what the game is waiting for."""
        chase = self.chase
        if self.paused:
            return [Span("paused: Space goes on", ACCENT)]
        if chase.running or chase.cleared or not chase.lives:
            return super().hints()
        start = "an arrow key starts"
        return [Span(f"{start}: eat every pellet, and keep away from ghosts"
                     if chase.lives == LIVES else f"get ready: {start}",
                     ACCENT)]

    def box(self) -> Box | None:
        """Return the banner for a cleared board, or for the last life."""
        score = Span(f"score {self.chase.score}")
        if self.chase.cleared:
            return banner(Span("Board cleared!", ACCENT), Span(""), score)
        if not self.chase.lives:
            return banner(Span("Caught!", ACCENT), Span(""), score, Span(""),
                          Span(f"1 new game{GAP}K stop", FAINT_TEXT))
        return None

    def tick(self, seconds: float) -> None:
        """Play as many ticks of the game as there has been time for."""
        chase = self.chase
        if not self.moving:
            return
        seconds = min(seconds, _LONGEST_FRAME_SECONDS)
        if chase.cleared:
            self._cleared_for += seconds
            if not self.moving:
                self.controller.submit(self.controller.editor.new_maze,
                                       lambda: Timing.INSTEAD_OF_JOB)
        ticks, self._unspent_seconds = divmod(self._unspent_seconds + seconds,
                                              1 / TICKS_A_SECOND)
        for _ in range(int(ticks)):
            chase.tick()
            if chase.player.cell not in chase.pellets:
                self._pellets[chase.player.cell] = 0
        turn = (quarter_turns(chase.player.heading) - self._facing + 2) % 4 - 2
        most = _TURNS_A_SECOND * seconds if chase.running else 2
        self._facing += max(-most, min(turn, most))
        self.lens.follow(self.pose.place)

    def after_other_command(self, command: Command[Any]) -> None:
        """Pause while the help covers the board."""
        self.paused |= self.chase.running and bool(self.controller.box())

    def on_new_maze(self) -> None:
        """Go on to the next level after a cleared board, or start afresh."""
        leave(self.controller, self)
        with suppress(MazeError):  # The new maze may not suit a chase.
            _start(self.controller, self)

    def _without_player(self) -> Scene:
        """Return the board with the pellets and the ghosts."""
        chase = self.chase
        marks = [Mark(self._chart.place_of(cell), Tile.PELLET)
                 for cell in chase.power_pellets]
        # As the fright ends, the ghosts blink between their two looks.
        blink = chase.fright < _BLINKING_TICKS and (
            chase.fright // _TICKS_A_BLINK % 2)
        for ghost, tile, sprite in zip(chase.ghosts, _GHOST_TILES,
                                       sprites.GHOSTS):
            if ghost.frightened:
                tile, sprite = (Tile.HEADING if blink else Tile.SCARED,
                                sprites.SCARED)
            marks += self._marks(ghost, tile, sprite)
        heat = None if self.first_person else self.heat
        return Scene.of(self._chart, heat, self.path,
                        self._paint_pellets)._replace(marks=marks)

    def _paint_pellets(self, target: Any) -> None:
        """Paint the pellets, and the door that only ghosts may use."""
        maze, surface = self.chase.maze, surface_of(target)
        surface.paint_dots(self._pellets.plane)
        surface.paint_walls({(cell, other): Tile.DOOR for cell in maze.house
                             for other in maze.neighbours(cell)
                             if other not in maze.house})

    def _marks(self, runner: Runner, tile: int, sprite: Sprite) -> list[Mark]:
        """Return what shows a runner, which is nothing under a bridge."""
        if runner.length > PASSAGE and abs(runner.along - PASSAGE) < _HIDDEN:
            return []
        return [Mark(self._place(runner), tile, sprite)]

    def _place(self, runner: Runner) -> Place:
        """Return where a runner is drawn, which is between two cells."""
        start = complex(*self._chart.place_of(runner.cell))
        end = complex(*self._chart.place_of(runner.ahead or runner.cell))
        share = runner.along / runner.length
        if likeness(runner.heading, (end - start) or runner.heading) > 0:
            point = start + (end - start) * share
        elif share <= 0.5:  # The runner is in a tunnel.
            point = start + runner.heading * share
        else:
            point = end - runner.heading * (1 - share)
        return point.real, point.imag


def toggle_chase(controller: Controller) -> None:
    """Start a chase, or stop."""
    if mode := find(controller, Chasing):
        stop(controller, mode)
    else:
        _start(controller)


def _start(controller: Controller, earlier: Chasing | None = None) -> None:
    """Start a chase, at the next level if ``earlier`` was cleared."""
    maze = controller.document.maze
    if len(maze.walls) > _MOST_CELLS:
        raise MazeError(f"the chase is for up to {_MOST_CELLS:,} cells")
    if not has_loops(maze):
        raise MazeError("the chase needs a maze with loops: press M for one")
    if maze.entry and not maze.neighbours(maze.entry):
        raise MazeError("no chase can start: the entry is closed on all sides")

    def work(progress: Progress) -> Chasing:
        if earlier and (old := earlier.chase).cleared:
            return Chasing(controller,
                           Chase(maze, old.level + 1, old.lives, old.score))
        return Chasing(controller, Chase(maze))

    def then(mode: Chasing) -> None:
        mode.first_person = bool(earlier and earlier.first_person
                                 and maze.tiling == SQUARE)
        controller.explorer.hide_solvers_path()
        # The player needs to see the ghosts, wherever they are.
        mode.lens.step_back()
        mode.lens.close_in_on(mode.pose.place, keep_whole=True)
        enter(controller, mode)
        controller.message = ""

    controller.start(Job("laying pellets", work, then))


_PAUSE: Command[Chasing] = Command("Space", "pause",
                                   {"space": Chasing.toggle_pause}, "pause")
_STOP: Command[Chasing] = Command("K", "", {}, "stop")
COMMANDS = [_PAUSE]

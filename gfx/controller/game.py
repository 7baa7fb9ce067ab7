"""Play: the walk, and the ways of seeing it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from gfx.controller.dispatcher import Dispatcher
from gfx.controller.walk import Walk
from gfx.scene.board import Board
from gfx.scene.first_person import Pose
from gfx.scene.layers import Layer, Line
from gfx.scene.palette import Tile
from gfx.scene.picture import Mark, Scene
from mazegen import SIDES, Cell

_GLIDE_SECONDS, _FIRST_PERSON_GLIDE_SECONDS = 0.09, 0.18
_LONGEST_GUIDE = 400


class Outlook(NamedTuple):
    """The first person's view: the scene around, the map, and the eye."""

    scene: Scene
    map: Scene
    pose: Pose


class Game:
    """A walk through one maze.

    Attributes:
        walk: The player.
        first_person: Whether the view is the player's, or else from above.
        lantern: Whether only what has been seen is shown from above.
        banner_dismissed: Whether the banner at the exit has been put away.
    """

    def __init__(self, dispatcher: Dispatcher, board: Board) -> None:
        """Put a player at the entry.

        Args:
            dispatcher: What runs the work and takes the messages.
            board: The maze's board.

        Raises:
            MazeError: The maze has no entry.
        """
        self._dispatcher, self._board = dispatcher, board
        self.walk = Walk(board, dispatcher.clock)
        self.first_person = self.lantern = self.banner_dismissed = False
        self._distances: Sequence[int] | None = None
        self._guide: Line | None = None
        self._guide_letters = ""
        self._measured = False

    @property
    def won(self) -> bool:
        """Whether the player is seen to stand at the exit."""
        return self.walk.finished and not self.walk.moves_to_glide

    def move(self, way: int) -> None:
        """Do what an arrow says.

        Args:
            way: 0 for up, 1 for right, 2 for down, 3 for left.
        """
        self._dispatcher.message = ""
        if not self.first_person:
            self.walk.step(way)
        elif way % 2:
            self.walk.turn(2 - way)
        else:
            self.walk.step(self.walk.heading + way, facing=False)

    def run(self) -> None:
        """Run on to the next fork."""
        ran = self.walk.run(turn_first=self.first_person)
        self._dispatcher.message = "" if ran else "a fork: choose a way"

    def tick(self, seconds: float, path_shown: bool) -> None:
        """Glide on.

        Args:
            seconds: The time that has passed.
            path_shown: Whether the path is on screen.
        """
        self.walk.saw_path |= path_shown and not self.walk.finished
        self.walk.glide(seconds / (_FIRST_PERSON_GLIDE_SECONDS
                                   if self.first_person else _GLIDE_SECONDS))

    def find_way_out(self) -> None:
        """Start the search that the first person's way needs, once."""
        maze = self._board.maze
        if self.first_person and maze.exit and not self._measured:
            self._measured = True
            self._dispatcher.start(
                "finding the way", partial(maze.distances, maze.exit),
                partial(setattr, self, "_distances"))

    def from_above(self, floor: Layer | None, path: Layer | None) -> Scene:
        """Return the scene with the player in it.

        Args:
            floor: The heat map, if it is shown.
            path: The maze's path, if it is shown.
        """
        sight = self.walk.sight
        if not self.lantern:
            return self._scene([floor, path, self.walk.trail], hiding=False)
        return self._scene([floor or sight.light, path, self.walk.trail,
                            sight.hide_the_rest], hiding=True)

    def outlook(self, show_way: bool) -> Outlook:
        """Return the first person's view.

        Args:
            show_way: Whether to show the way from here to the exit.
        """
        walk = self.walk
        lines = [walk.trail, *([self._way_out()] if show_way else [])]
        return Outlook(
            Scene.of(self._board, *lines),
            self._scene([walk.sight.light, walk.sight.hide_the_rest, *lines],
                        hiding=not show_way), walk.pose)

    def _scene(self, layers: list[Layer | None], hiding: bool) -> Scene:
        """Return a scene with the player, and the ends that may be seen."""
        scene = Scene.of(self._board, *layers)
        return scene._replace(marks=[
            *(mark for mark in scene.marks
              if not hiding or mark.cell in self.walk.sight),
            Mark(self.walk.pose[:2], Tile.PLAYER)])

    def _way_out(self) -> Line:
        """Return the line from the pose toward the exit, some way on."""
        cell = Mark(self.walk.pose[:2], Tile.PLAYER).cell
        self._guide = self._guide or Line(self._board, Tile.PATH, cell)
        self._guide.retract(self._guide_letters)
        self._guide.jump(cell)
        self._guide_letters = self._downhill(cell)
        self._guide.extend(self._guide_letters)
        return self._guide

    def _downhill(self, cell: Cell) -> str:
        """Return the first steps of a shortest way from a cell to the exit."""
        if self._distances is None:
            return ""
        maze, distances, letters = self._board.maze, self._distances, ""
        moves = [(side.wall, side.step(maze.width), side.letter)
                 for side in SIDES]
        index = maze.index_of(cell)
        for _ in range(min(distances[index], _LONGEST_GUIDE)):
            for wall, step, letter in moves:
                if not maze.barriers[index] & wall and (
                        distances[index + step] < distances[index]):
                    index, letters = index + step, letters + letter
                    break
        return letters

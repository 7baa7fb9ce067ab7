"""A controller's scene in an area of pixels, with a pointer on it."""

from collections.abc import Callable
from enum import IntEnum
from math import dist

from gfx.controller.commands import Mode
from gfx.controller.controller import Controller
from gfx.controller.messages import Note, ViewMove
from gfx.geometry import Point, Rect, Size
from gfx.keypress import KeyPress
from gfx.scene.palette import Tile, palette
from gfx.scene.picture import Mark, Picture, Rows, render, stamp
from gfx.scene.scale import Place, Scale
from gfx.scene.viewport import PIXELS, Medium, Viewport

_PAN_STEPS_A_SCREEN = 8
# Work that is done this soon is shown in the first frame after its key.
_INSTANT_SECONDS = 0.02
# An overview's walls are so dense that they would drown what lies between.
_OVERVIEW_WALL_STRENGTH = 0.6
_OVERVIEW_WALL_STRENGTH_ON_HEAT = 0.15
_SMALLEST_PLAIN_PITCH = 6


class Change(IntEnum):
    """How much has to be painted again."""

    NOTHING = 0
    WORDS = 1
    ALL = 2


class Viewer:
    """All that an interactive front end has to call.

    Attributes:
        controller: The maze and the modes.
        viewport: The part of the maze that is in view.
    """

    def __init__(self, controller: Controller, tell: Callable[[str], None],
                 medium: Medium = PIXELS) -> None:
        """Start with no area: ``resize`` gives one.

        Args:
            controller: The maze and the modes.
            tell: Is given each line for stderr.
            medium: The kind of pixel.
        """
        self.controller = controller
        self.viewport = Viewport.fitting(self._cells(), (1, 1), medium)
        self._medium = medium
        self._tell = tell
        self._change = Change.ALL
        self._drag: Point | None = None
        self._carried: Mark | None = None
        self._followed: object = None
        self._followed_to: Place = (0, 0)
        self._clock_shown = 0

    @property
    def busy(self) -> bool:
        """Whether there will be more to paint, even with no more events."""
        controller = self.controller
        return bool(self._change or controller.task or controller.moving)

    @property
    def next_tick(self) -> float | None:
        """The seconds until the clock shows another time; None if it rests."""
        game = self.controller.game
        if game and game.walk.clock_runs:
            return 1 - game.walk.seconds % 1
        return None

    def resize(self, area: Size) -> None:
        """Lay the maze out for an area of so many pixels.

        Args:
            area: The pixels that there are for the maze.
        """
        self._look(self.viewport.resized(area))

    def press(self, key: KeyPress) -> None:
        """Do what a key says.

        Args:
            key: The key that went down.
        """
        was_idle = self.controller.task is None
        if self._carried:
            self.cancel_drag()
        self.controller.press(key)
        self._change = Change.ALL
        self._catch_up(_INSTANT_SECONDS * was_idle)

    def wheel(self, point: Point, inward: bool) -> None:
        """Zoom by one step about a pixel.

        Args:
            point: A pixel of the maze's area.
            inward: True to zoom in, False to zoom out.
        """
        self._look(self.viewport.zoomed(inward, point))

    def grab(self, point: Point) -> None:
        """Start to drag the entry or the exit, or else the whole maze.

        Args:
            point: A pixel of the maze's area.
        """
        self._drag = point
        if self.controller.mode is Mode.ANY:
            reach = max(self.viewport.scale.pitch, self._medium.ring, 3) / 2
            self._carried = min(
                (mark for mark in self.controller.scene().marks
                 if dist(self.viewport.pixel_of(mark.place), point) <= reach),
                key=lambda mark: dist(self.viewport.pixel_of(mark.place),
                                      point), default=None)

    def drag(self, point: Point) -> None:
        """Follow the pointer.

        Args:
            point: A pixel of the maze's area.
        """
        if not self._drag or self._drag == point:
            return
        if self._carried:
            self._carried = self._carried._replace(
                place=self.viewport.cell_at(point))
            self._change = Change.ALL
        else:
            self._look(self.viewport.panned(point[0] - self._drag[0],
                                            point[1] - self._drag[1]))
        self._drag = point

    def drop(self, point: Point) -> None:
        """End a drag at a pixel.

        Args:
            point: A pixel of the maze's area.
        """
        self.drag(point)
        if self._carried:
            self.controller.drop_end(self._carried.tile, self._carried.cell)
        self.cancel_drag()
        self._catch_up(_INSTANT_SECONDS)

    def cancel_drag(self) -> None:
        """End a drag, and put back what it carried."""
        self._drag = self._carried = None
        self._change = Change.ALL

    def update(self) -> Change:
        """Move on to the present; return how much of it has to be painted.

        Returns:
            How much has changed since the last call.
        """
        controller = self.controller
        clock = int(controller.game.walk.seconds) if controller.game else 0
        if controller.moving:
            self._change = Change.ALL
        elif controller.task or clock != self._clock_shown:
            self._change = max(self._change, Change.WORDS)
        self._clock_shown = clock
        controller.tick()
        self._catch_up(0)
        change, self._change = self._change, Change.NOTHING
        return change

    def picture(self) -> Picture:
        """Return the area's pixels."""
        controller, viewport = self.controller, self.viewport
        game = controller.game
        if game and game.first_person and not controller.animator.playback:
            from gfx.viewer import corner_map  # Not needed for a first frame.

            return corner_map.picture(game.outlook(controller.show_path),
                                      controller.style, viewport.area)
        scene = controller.scene()
        if carried := self._carried:
            scene = scene._replace(marks=[*(
                mark for mark in scene.marks if mark.tile != carried.tile),
                carried])
        rows = render(scene, viewport.scale, viewport.view)
        if self._medium.ring and viewport.scale.pitch < _SMALLEST_PLAIN_PITCH:
            for place, tile in scene.marks:
                _stamp_ring(rows, viewport.pixel_of(place), self._medium.ring,
                            tile)
        strength = 1.0
        if viewport.scale.block > 1:
            strength = (_OVERVIEW_WALL_STRENGTH_ON_HEAT
                        if controller.heat and not controller.animator.playback
                        else _OVERVIEW_WALL_STRENGTH)
        return Picture(rows, palette(controller.style, strength))

    def _catch_up(self, timeout: float) -> None:
        """Take the controller's finished work and its messages."""
        if self.controller.poll(timeout):
            self._change = Change.ALL
        if self.viewport.cells != self._cells():
            self._move(ViewMove(fit=True))
        for message in self.controller.take_messages():
            if isinstance(message, Note):
                self._tell(message.text)
            else:
                self._move(message)
        self._follow_player()

    def _move(self, move: ViewMove) -> None:
        """Zoom about the player or the middle, pan, or fit."""
        viewport, game = self.viewport, self.controller.game
        if move.fit:
            viewport = Viewport.fitting(self._cells(), viewport.area,
                                        self._medium)
        if move.zoom:
            viewport = viewport.zoomed(move.zoom > 0, viewport.pixel_of(
                self._followed_to) if game else viewport.middle)
            if game:
                viewport = viewport.following(self._followed_to)
        step = max(1, min(viewport.area) // _PAN_STEPS_A_SCREEN)
        self._look(viewport.panned(-move.dx * step, -move.dy * step))

    def _follow_player(self) -> None:
        """Keep a player who has moved in view, and a new one large enough."""
        game, viewport = self.controller.game, self.viewport
        is_new, self._followed = game is not self._followed, game
        if game and (is_new or self._followed_to != game.walk.pose[:2]):
            place = self._followed_to = game.walk.pose[:2]
            if is_new and viewport.scale.pitch < self._medium.playable:
                viewport = viewport.rescaled(Scale(self._medium.play_pitch),
                                             viewport.pixel_of(place))
            self._look(viewport.following(place))

    def _look(self, viewport: Viewport) -> None:
        """Take another viewport."""
        self.viewport, self._change = viewport, Change.ALL

    def _cells(self) -> Size:
        """Return the size of the maze."""
        maze = self.controller.document.maze
        return maze.width, maze.height


def _stamp_ring(rows: Rows, centre: Point, side: int, tile: Tile) -> None:
    """Ring a cell that is too small to be found by its colour alone."""
    ring = Rect(*centre, 1, 1).inset(-(side // 2))
    for outside, ink in (ring.inset(-1), Tile.BLANK), (ring, tile):
        for edge in ring.inset(3).frame_in(outside):
            stamp(rows, edge, ink)

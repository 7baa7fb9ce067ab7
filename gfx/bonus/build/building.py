"""Building by hand: opening and closing walls with the mouse or the keys."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import dist
from typing import Any

from gfx.bonus.build.cursor import facing, nearest
from gfx.bonus.build.hand_work import HandWork
from gfx.bonus.controller.commands import Command
from gfx.bonus.controller.controller import Controller
from gfx.bonus.explore.activity import enter, find, stop
from gfx.bonus.explore.browse import Browse
from gfx.bonus.explore.directions import ARROWS, DIAGONALS, RIGHT, likeness
from gfx.bonus.explore.documents import NO_FAULT
from gfx.bonus.explore.edits import Stroke
from gfx.bonus.explore.surface import surface_of
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scale import Place
from gfx.bonus.scene.scene import Mark, Scene
from gfx.scene.palette import ACCENT, FAINT_TEXT
from gfx.scene.words import GAP, Span
from mazegen.bonus.graphs.editing import Wall
from mazegen.bonus.parameters.parameters import SQUARE

# A drag touches a wall if it comes this near to the middle of a wall that is
# one cell long.
_TOUCH = 0.3
_SAMPLES_A_CELL = 8


class Build(Browse):
    """A cursor that stands in a cell and faces one of its walls."""

    follows_pointer = True

    def __init__(self, controller: Controller) -> None:
        """Put the cursor in the middle of the view, and show the path."""
        super().__init__(controller)
        explorer = controller.explorer
        if not isinstance(explorer.hand_work, HandWork):
            explorer.hand_work = HandWork(controller)
        self._work = explorer.hand_work
        self._work.start()
        viewport = controller.camera.viewport
        self._chart = chart = controller.document.chart
        middle = chart.cell_near(viewport.place_at(viewport.middle))
        self._cursor = facing(chart, middle, RIGHT)
        self._by_keys = True
        self._pointer: Place | None = None
        self._stroke: Stroke | None = None
        self.lens.close_in_on(self._place)
        explorer.hide_solvers_path()
        self._path_was_hidden = not self.controller.show_path
        self.controller.show_path = True

    @property
    def commands(self) -> Sequence[Command["Build"]]:
        """The keys that move the cursor and change its wall."""
        if self._chart.maze.tiling == SQUARE:
            return COMMANDS
        return COMMANDS[0], _DIAGONALLY, *COMMANDS[1:]

    @property
    def _place(self) -> Place:
        """The middle of the cursor's cell."""
        return self._chart.place_of(self._cursor.cell)

    def scene(self) -> Scene:
        """Return the maze with the latest strokes, and the cursor on top."""
        scene = super().scene()
        scene = scene._replace(layers=[*scene.layers, self._paint_walls])
        if self._by_keys:
            return scene.with_marks(Mark(self._place, Tile.CURSOR))
        return scene

    def status(self) -> list[Span]:
        """Return the rules that are broken, and where the maze is saved."""
        document = self.controller.document
        file = self._work.file
        if not (file and document.verdict):
            return super().status()
        path = f"path {document.shortest}{GAP}" if document.shortest else ""
        saved = Span(f"in {file.name}", FAINT_TEXT)
        if file.is_behind or not file.name:
            saved = Span("not saved", ACCENT)
        return [Span(document.verdict,
                     FAINT_TEXT if document.verdict == NO_FAULT else ACCENT),
                Span(f"{GAP}{path}", FAINT_TEXT), saved]

    def tick(self, seconds: float) -> None:
        """Keep the cursor in view while the keys move it."""
        if self._by_keys:
            self.lens.follow(self._place)

    def on_new_maze(self) -> None:
        """Keep the cursor inside the maze, whose size may have changed."""
        place, earlier = self._place, self._chart.maze
        self._chart = chart = self.editor.document.chart
        self._cursor = facing(chart, chart.cell_near(place),
                              self._cursor.outward)
        # The maze may have arrived while a stroke was being drawn.
        if self._stroke and (chart.maze.tiling != earlier.tiling or any(
                chart.maze.graph.why_fixed(*wall)
                for wall in self._stroke.walls)):
            self._stroke = None

    def on_leave(self) -> None:
        """Make all the strokes one step of the history; restore the path."""
        self._work.stop()
        if self._path_was_hidden:
            self.controller.show_path = False

    def point(self, direction: complex) -> None:
        """Face a direction. If the cursor faces it already, step that way."""
        now = self._cursor
        self._cursor = facing(self._chart, now.cell, direction)
        is_facing_it = (likeness(now.outward, direction)
                        == likeness(self._cursor.outward, direction))
        if is_facing_it and now.beyond in self._chart.maze:
            self._cursor = facing(self._chart, now.beyond, direction)
        self._by_keys = True
        self.controller.message = ""

    def toggle(self) -> None:
        """Open or close the wall that the cursor faces."""
        self._touch(self._cursor.wall)
        self._end_stroke()

    def hover(self, place: Place) -> None:
        """Move the cursor to the wall that a click would change."""
        self._cursor = nearest(self._chart, place)
        self._by_keys = False

    def grab(self, place: Place, reach: float) -> bool:
        """Pick up the entry or exit under the pointer, or start a stroke."""
        if not super().grab(place, _TOUCH):
            self._pointer = place
            self.drag(place)
        return True

    def drag(self, place: Place) -> None:
        """Add each wall that the pointer has crossed to the stroke."""
        if not self._pointer:
            return super().drag(place)
        for passed in _between(self._pointer, place):
            side = nearest(self._chart, passed)
            if side.distance(passed) <= _TOUCH * max(0.8, side.length):
                self._touch(side.wall)
        self._pointer = place
        self.hover(place)

    def drop(self, cancelled: bool) -> None:
        """End the stroke. What was drawn is kept, even if a key cuts in."""
        if not self._pointer:
            return super().drop(cancelled)
        cursor = self._cursor
        is_outside = (cursor.beyond not in self._chart.maze
                      and cursor.is_past(self._pointer))
        if not (self._stroke or cancelled or is_outside):
            self._touch(cursor.wall)  # It was a click near a wall.
        self._pointer = None
        self._end_stroke()

    def _touch(self, wall: Wall) -> None:
        """Add a wall to the stroke.

        A stroke opens walls if its first wall is closed, and else closes them.
        """
        if reason := self._chart.maze.graph.why_fixed(*wall):
            self.controller.message = reason
        elif not self._stroke:
            self._stroke = Stroke((wall,), not self._is_closed(wall))
        elif wall not in self._stroke.walls:
            self._stroke = self._stroke._replace(
                walls=(*self._stroke.walls, wall))

    def _end_stroke(self) -> None:
        """Hand the stroke to the editor, as one step of the history."""
        stroke, self._stroke = self._stroke, None
        if stroke:
            self._work.add_stroke(stroke)

    def _changes(self) -> dict[Wall, bool]:
        """Say of each wall that is about to change whether it is closing."""
        strokes = [*self._work.waiting_strokes, self._stroke]
        return {wall: stroke.closed for stroke in strokes if stroke
                for wall in stroke.walls}

    def _is_closed(self, wall: Wall) -> bool:
        """Tell whether a wall is closed once the waiting strokes are done."""
        cell, other = wall
        is_closed_now = other not in self._chart.maze.neighbours(cell)
        return self._changes().get(wall, is_closed_now)

    def _paint_walls(self, target: Any) -> None:
        """Paint the changes that the document lacks, and the cursor's wall."""
        tiles = {wall: Tile.WALL if closed else Tile.CORRIDOR
                 for wall, closed in self._changes().items()}
        wall = self._cursor.wall
        if not self._stroke and not self._chart.maze.graph.why_fixed(*wall):
            tiles[wall] = (Tile.CURSOR if self._is_closed(wall)
                           else Tile.PLANNED)
        surface_of(target).paint_walls(tiles)


def _between(start: Place, end: Place) -> Iterator[Place]:
    """Yield places that lie close together along a straight line."""
    count = int(dist(start, end) * _SAMPLES_A_CELL) + 1
    for step in range(1, count + 1):
        yield (start[0] + (end[0] - start[0]) * step / count,
               start[1] + (end[1] - start[1]) * step / count)


def _pointing(keys: dict[str, complex]) -> dict[str, Callable[[Build], None]]:
    """Return the actions of keys that aim, given each key's direction."""
    return {key: partial(Build.point, direction=direction)
            for key, direction in keys.items()}


_DIAGONALLY = Command("Q E Z C", "", _pointing(DIAGONALS), "diagonally",
                      repeats=True, by_place=True)
COMMANDS: tuple[Command[Build], ...] = (
    Command("arrows", "", _pointing(ARROWS), "aim", repeats=True),
    Command("Space", "a wall; or click, drag", {"space": Build.toggle},
            "or click: wall"),
    Command("U R", "", {}, "undo, redo"),
    Command("B", "", {}, "stop"),
)


def toggle_building(controller: Controller) -> None:
    """Start building, or stop."""
    if mode := find(controller, Build):
        stop(controller, mode)
    else:
        enter(controller, Build(controller))

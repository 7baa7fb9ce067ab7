"""Building by hand: opening and closing walls with the mouse or the keys."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import dist

from gfx.bonus.build.hand_work import HandWork
from gfx.bonus.explore.activity import enter, find, leave
from gfx.bonus.explore.browse import Browse
from gfx.bonus.explore.brush import Brush
from gfx.bonus.explore.documents import NO_FAULT
from gfx.bonus.explore.edits import Stroke, Wall
from gfx.bonus.explore.facts import require_squares
from gfx.controller.commands import Command
from gfx.controller.controller import Controller
from gfx.scene.crop import Crop
from gfx.scene.palette import ACCENT, FAINT_TEXT, Tile
from gfx.scene.picture import Mark, Scene
from gfx.scene.scale import Place
from gfx.scene.words import GAP, Span
from mazegen import Cell
from mazegen.floor_plan import SQUARE
from mazegen.walls import SIDES, Side

# A drag touches a wall if it comes this near to the wall's middle, in cells.
_TOUCH = 0.3
_SAMPLES_A_CELL = 8


class Build(Browse):
    """A cursor that stands in a cell and faces one of its walls."""

    follows_pointer = True

    def __init__(self, controller: Controller) -> None:
        """Put the cursor in the middle of the view, and show the path."""
        super().__init__(controller)
        require_squares(controller.document.maze, "building")
        explorer = controller.explorer
        self._work = explorer.hand_work or HandWork(controller)
        explorer.hand_work = self._work
        self._work.start()
        viewport = controller.camera.viewport
        self._cell = self._nearest_cell(viewport.place_at(viewport.middle))
        self._side = SIDES[1]
        self._by_keys = True
        self._pointer: Place | None = None
        self._stroke: Stroke | None = None
        self.lens.close_in_on(self._cell)
        if not controller.appearance.show_path:
            controller.appearance.toggle_path()

    @property
    def commands(self) -> Sequence[Command["Build"]]:
        """The keys that move the cursor and change its wall."""
        return COMMANDS

    def scene(self) -> Scene:
        """Return the maze with the latest strokes, and the cursor on top."""
        scene = super().scene()
        scene = scene._replace(layers=[*scene.layers, self._paint_walls])
        if self._by_keys:
            return scene.with_marks(Mark(self._cell, Tile.CURSOR))
        return scene

    def status(self) -> list[Span]:
        """Return the rules that are broken, and where the maze is saved."""
        document = self.controller.document
        name = self._work.file
        if not (name and document.verdict):
            return super().status()
        path = f"path {document.shortest}{GAP}" if document.shortest else ""
        return [Span(document.verdict,
                     FAINT_TEXT if document.verdict == NO_FAULT else ACCENT),
                Span(f"{GAP}{path}in {name}", FAINT_TEXT)]

    def tick(self, seconds: float) -> None:
        """Keep the cursor in view while the keys move it."""
        if self._by_keys:
            self.lens.follow(self._cell)

    def on_new_maze(self) -> None:
        """Keep the cursor inside the maze, whose size may have changed."""
        self._cell = self._nearest_cell(self._cell)
        if self.editor.document.maze.tiling != SQUARE:
            leave(self.controller, self)

    def on_leave(self) -> None:
        """Make all the strokes one step of the history."""
        self._work.stop()

    def point(self, side: Side) -> None:
        """Face a side. If the cursor faces it already, step that way."""
        beyond = self._cell[0] + side.dx, self._cell[1] + side.dy
        if side is self._side and beyond in self.controller.document.maze:
            self._cell = beyond
        self._side, self._by_keys, self.controller.message = side, True, ""

    def toggle(self) -> None:
        """Open or close the wall that the cursor faces."""
        self._touch(self._cell, self._side)
        self._end_stroke()

    def hover(self, place: Place) -> None:
        """Move the cursor to the wall that a click would change."""
        self._cell, self._side = self._nearest(place)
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
        for x, y in _between(self._pointer, place):
            cell, side = self._nearest((x, y))
            middle = cell[0] + side.dx / 2, cell[1] + side.dy / 2
            if dist((x, y), middle) <= _TOUCH:
                self._touch(cell, side)
        self._pointer = place
        self.hover(place)

    def drop(self, cancelled: bool) -> None:
        """End the stroke. What was drawn is kept, even if a key cuts in."""
        if not self._pointer:
            return super().drop(cancelled)
        x, y = self._pointer
        if not (self._stroke or cancelled) and (
                (round(x), round(y)) in self.controller.document.maze):
            self._touch(self._cell, self._side)  # It was a click near a wall.
        self._pointer = None
        self._end_stroke()

    def _touch(self, cell: Cell, side: Side) -> None:
        """Add a wall to the stroke.

        A stroke opens walls if its first wall is closed, and else closes them.
        """
        maze, wall = self.controller.document.maze, _wall(cell, side)
        if not maze.squares.is_inner_wall(cell, side.letter):
            self.controller.message = "the border stays closed"
        elif not self._stroke:
            self._stroke = Stroke((wall,), not self._is_closed(wall))
        elif wall not in self._stroke.walls:
            self._stroke = self._stroke._replace(
                walls=(*self._stroke.walls, wall))

    def _end_stroke(self) -> None:
        """Hand the stroke to the editor, as one step of the history."""
        stroke, self._stroke = self._stroke, None
        maze = self.controller.document.maze
        # Another maze may have arrived while the stroke was being drawn.
        if stroke and all(maze.squares.is_inner_wall(*wall)
                          for wall in stroke.walls):
            self._work.add_stroke(stroke)

    def _changes(self) -> dict[Wall, bool]:
        """Say of each wall that is about to change whether it is closing."""
        strokes = [*self._work.waiting_strokes, self._stroke]
        return {wall: stroke.closed for stroke in strokes if stroke
                for wall in stroke.walls}

    def _is_closed(self, wall: Wall) -> bool:
        """Tell whether a wall is closed once the waiting strokes are done."""
        maze = self.controller.document.maze
        return self._changes().get(wall, maze.step(*wall) is None)

    def _paint_walls(self, crop: Crop) -> None:
        """Paint the changes that the document lacks, and the cursor's wall."""
        tiles = {wall: Tile.WALL if closed else Tile.CORRIDOR
                 for wall, closed in self._changes().items()}
        maze, wall = self.controller.document.maze, _wall(self._cell,
                                                          self._side)
        if not self._stroke and maze.squares.is_inner_wall(*wall):
            tiles[wall] = (Tile.CURSOR if self._is_closed(wall)
                           else Tile.PLANNED)
        brush = Brush(crop)
        for (cell, letter), tile in tiles.items():
            brush.paint("north" if letter == "N" else "west", brush.only(cell),
                        tile)

    def _nearest_cell(self, place: Place) -> Cell:
        """Return the maze's cell that is nearest to a place."""
        return self.controller.document.chart.cell_near(place)

    def _nearest(self, place: Place) -> tuple[Cell, Side]:
        """Return the cell that is nearest to a place, and its nearest side."""
        x, y = self._nearest_cell(place)
        return (x, y), max(SIDES, key=lambda side: (
            side.dx * (place[0] - x) + side.dy * (place[1] - y)))


def _wall(cell: Cell, side: Side) -> Wall:
    """Name a wall after the cell that is south or east of it."""
    return ((cell[0] + max(0, side.dx), cell[1] + max(0, side.dy)),
            "N" if side.dy else "W")


def _between(start: Place, end: Place) -> Iterator[Place]:
    """Yield places that lie close together along a straight line."""
    count = int(dist(start, end) * _SAMPLES_A_CELL) + 1
    for step in range(1, count + 1):
        yield (start[0] + (end[0] - start[0]) * step / count,
               start[1] + (end[1] - start[1]) * step / count)


COMMANDS: tuple[Command[Build], ...] = (
    Command("arrows", "", {
        key: partial(Build.point, side=side)
        for key, side in zip(("up", "right", "down", "left"), SIDES)},
        "aim", repeats=True),
    Command("Space", "a wall; or click, drag", {"space": Build.toggle},
            "or click: wall"),
    Command("U R", "", {}, "undo, redo"),
    Command("B", "", {}, "stop"),
)


def toggle_building(controller: Controller) -> None:
    """Start building, or stop."""
    if mode := find(controller, Build):
        leave(controller, mode)
    else:
        enter(controller, Build(controller))

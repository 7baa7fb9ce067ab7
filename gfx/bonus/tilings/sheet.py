"""Drawing a part of a maze of any tiling with Pillow, one tile to a pixel.

Two pictures are kept of the part that is in view: one of its walls, and one
that has at each pixel the number of the cell there. To colour the floor is
then only to look each number up in a table.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from PIL import Image, ImageChops

from gfx.bonus.scene.crop import Plane
from gfx.bonus.scene.palette import Tile
from gfx.bonus.tilings.outline import Outline
from gfx.bonus.tilings.pen import IS_NOT_0, Ink, Pen, part_of
from gfx.geometry import Rect
from mazegen.bonus import planes
from mazegen.bonus.graphs.editing import Wall

MOST_CELLS_DRAWN = 4000
"""More cells than this take too long to draw for one frame. Their pictures are
scaled from those of the whole maze, which are drawn once."""

# Pillow's tables have 65,536 entries. The first and the last catch the rest.
_CELLS_A_TABLE = 65_534
_PELLET_WIDTH = 0.16


class Sheet:
    """A part of a maze at one scale. It is the ``Surface`` of a tiling.

    Attributes:
        cells: The cells in that part.
        has_room_for_dots: Whether they are large and few enough for dots.
        floor: The tile of each cell that is numbered in its picture.
        wall_tile: The tile of the walls.
        inks: What is drawn over the floor and the walls.
        labels: What is drawn over those inks: numbers and marks.
    """

    def __init__(self, pen: Pen, outline: Outline, cells: Sequence[int],
                 walls: Image.Image, numbered: Sequence[int],
                 numbers: Image.Image) -> None:
        """Keep the pictures. ``numbered`` lists the cells of ``numbers``.

        That picture may have fewer pixels than the sheet.
        """
        self.pen, self.cells, self._outline = pen, cells, outline
        self._numbered, self._numbers = numbered, numbers
        self._walls_in = cache(lambda tile: Ink.of(tile, walls, pen.rect[:2]))
        self._last: tuple[object, Image.Image] = None, walls
        self._darkness: tuple[set[int], Ink] | None = None
        self._dots: dict[int, tuple[list[int], Ink]] = {}
        self.has_room_for_dots = not (pen.is_tiny or pen.is_overview
                                      or len(cells) > MOST_CELLS_DRAWN)

    def clear(self) -> None:
        """Start a new frame."""
        self.floor, self.wall_tile = bytes(len(self._numbered)), Tile.WALL
        self.inks, self.labels = list[Ink](), list[Ink]()

    def colour(self, tile_of: Callable[[int], int]) -> None:
        """Give each cell a tile. A cell that is given 0 keeps its own."""
        self._cover(bytes(map(tile_of, self._numbered)))

    def fill(self, tiles: bytes | bytearray) -> None:
        """Do the same as ``colour``, with a table of all the maze's cells."""
        self._cover(self._numbered_only(tiles))

    def paint_walls(self, tiles: Mapping[Wall, int]) -> None:
        """Paint some walls, each with its own tile."""
        tiling, width = self._outline.tiling, self.pen.scale.wall
        for (cell, other), tile in tiles.items():
            side = self._outline.side(tiling.index(cell),
                                      tiling.neighbours(cell).index(other))
            if tile == Tile.CORRIDOR:
                # An ink cannot be 0, so the wall is covered with background.
                self.inks.append(self.pen.ink(Tile.BLANK, [side], width + 2))
            else:
                self.inks.append(self.pen.ink(tile, [side], width))

    def paint_dots(self, plane: Plane) -> None:
        """Put a pellet in each cell whose flag is not 0."""
        if self.has_room_for_dots:
            self.inks.append(self.dots(plane, Tile.PELLET, _PELLET_WIDTH))
        else:
            self._fill_where(plane, Tile.PELLET)

    def dots(self, plane: Plane, tile: int, width: float) -> Ink:
        """Return the ink of a dot in each cell whose flag is not 0."""
        cells = [cell for cell in self.cells if plane[cell]]
        if tile not in self._dots or self._dots[tile][0] != cells:
            centres = [self._outline.centres[cell] for cell in cells]
            self._dots[tile] = cells, self.pen.dots(tile, centres, width)
        return self._dots[tile][1]

    def fill_some(self, plane: bytes, may_change: bytes, tile: int) -> None:
        """Give a tile to those flagged cells whose floor may change.

        ``may_change`` is a table that has 255 for each such tile, or else 0.
        """
        tiles = self._numbered_only(plane.translate(_tile_if_set(tile)))
        self._cover(planes.both([tiles, self.floor.translate(may_change)]))

    def light(self, plane: Plane) -> None:
        """Light the floor of each cell whose flag is not 0."""
        self._fill_where(plane, Tile.LIT)

    def hide_all_but(self, plane: Plane) -> None:
        """Blank out all but the cells whose flag is not 0, and their walls."""
        seen = {cell for cell in self.cells if plane[cell]}
        if not self._darkness or not self._darkness[0] <= seen:
            self._darkness = set(), self.pen.cover(Tile.BLANK)
        uncovered, darkness = self._darkness
        self.pen.uncover(darkness, map(self._outline.border, seen - uncovered))
        uncovered.update(seen)
        self.labels.append(darkness)

    def picture(self, view: Rect) -> Image.Image:
        """Return a view of all that has been painted."""
        if self._last[0] != (self.floor, self.wall_tile):
            self._last = (self.floor, self.wall_tile), self._floor_and_walls()
        picture = part_of(self._last[1], self.pen.rect[:2], view)
        for ink in self.inks + self.labels:
            ink.put_on(picture, view)
        return picture

    def _fill_where(self, plane: Plane, tile: int) -> None:
        """Give a tile to each cell whose flag is not 0."""
        self.fill(bytes(plane).translate(_tile_if_set(tile)))

    def _numbered_only(self, tiles: bytes | bytearray) -> bytes:
        """Return the numbered cells' part of a table of all the cells."""
        if self._numbered == range(len(tiles)):
            return bytes(tiles)
        return bytes(map(tiles.__getitem__, self._numbered))

    def _cover(self, tiles: bytes) -> None:
        """Lay a tile on each numbered cell, unless that tile is 0."""
        self.floor = planes.either([tiles, planes.both([
            self.floor, tiles.translate(b"\xff" + bytes(255))])])

    def _floor_and_walls(self) -> Image.Image:
        """Look up each pixel's tile, and put the walls on top."""
        picture = Image.new("L", self._numbers.size)
        for start in range(0, len(self.floor), _CELLS_A_TABLE):
            if any(tiles := self.floor[start:start + _CELLS_A_TABLE]):
                numbers = (self._numbers.point(lambda number: number - start)
                           if start else self._numbers)
                picture = ImageChops.lighter(picture, numbers.point(
                    (b"\0" + tiles).ljust(2**16, b"\0"), "L"))
        picture = picture.resize(self.pen.rect.size, Image.Resampling.NEAREST)
        walls = self._walls_in(self.wall_tile)
        if self.pen.is_tiny:
            # Walls that are this dense would hide the colours of the floor.
            return Image.composite(picture, walls.tiles,
                                   picture.point(IS_NOT_0, "1"))
        walls.put_on(picture, self.pen.rect)
        return picture


def _tile_if_set(tile: int) -> bytes:
    """Return a table that turns each flag that is not 0 into a tile."""
    return b"\0" + bytes([tile]) * 255

"""A scene seen from above, as a picture with one tile for each pixel."""

from collections.abc import Sequence
from typing import NamedTuple

from gfx.geometry import Rect
from gfx.scene.board import Board
from gfx.scene.crop import Crop
from gfx.scene.layers import Layer
from gfx.scene.palette import Palette, Tile
from gfx.scene.scale import Place, Scale

Rows = list[bytearray]
"""Lines of pixels. Equal lines that follow each other are often one object."""

# Layers look this many cells away, and spoil as many at a crop's edge.
_REACH = 2
# Rows are bytearrays, which translate twice as fast as bytes.
_BLANK = bytearray([Tile.BLANK])


class Mark(NamedTuple):
    """Something that stands on the board: an end, or the player."""

    place: Place
    tile: Tile


class Scene(NamedTuple):
    """A board, the layers on it from the lowest up, and the marks on top."""

    board: Board
    layers: Sequence[Layer]
    marks: Sequence[Mark]

    @classmethod
    def of(cls, board: Board, *layers: Layer) -> "Scene":
        """Return a board's scene, with its entry and its exit marked.

        Args:
            board: The maze's board.
            layers: What to paint on it, from the lowest up.
        """
        ends = (board.maze.entry, Tile.ENTRY), (board.maze.exit, Tile.EXIT)
        return cls(board, layers,
                   [Mark(cell, tile) for cell, tile in ends if cell])


class Picture(NamedTuple):
    """Rows of tiles, and what the tiles look like."""

    rows: Rows
    palette: Palette


def render(scene: Scene, scale: Scale, view: Rect) -> Rows:
    """Return the pixels of a part of a scene.

    Args:
        scene: What to draw.
        scale: How large.
        view: The pixels wanted, counted from the board's top left corner.
            Those that lie off the board are blank.
    """
    maze, pitch = scene.board.maze, scale.pitch
    whole = Rect(0, 0, scale.extent(maze.width), scale.extent(maze.height))
    seen = whole.within(view)
    rows: Rows = [_BLANK * view.width] * view.height
    if not (seen.width and seen.height):
        return rows
    columns, cell_rows = (
        range(max(0, start // pitch - _REACH),
              min((start + length) // pitch + _REACH, extent // pitch) + 1)
        for start, length, extent in zip(seen[:2], seen.size, whole.size))
    crop = Crop(scene.board, scale, columns, cell_rows)
    for layer in scene.layers:
        layer(crop)
    for (x, y), tile in scene.marks:
        crop.mark((round(x), round(y)), tile)

    before = _BLANK * (seen.left - view.left)
    after = _BLANK * (view.width - len(before) - seen.width)
    left = seen.left - columns.start * pitch
    lines: Rows = []
    for line, height in crop.scanlines():
        lines += [before + line[left:left + seen.width] + after] * height
    top, first = seen.top - view.top, seen.top - cell_rows.start * pitch
    rows[top:top + seen.height] = lines[first:first + seen.height]
    return rows


def stamp(rows: Rows, rect: Rect, tile: int) -> None:
    """Fill a rectangle of a picture, as far as it is in the picture.

    Args:
        rows: The picture, which is changed.
        rect: The pixels to fill.
        tile: What to fill them with.
    """
    left, top, width, height = rect.within(Rect(0, 0, len(rows[0]), len(rows)))
    for y in range(top, top + height * bool(width)):
        rows[y] = rows[y][:left] + bytes([tile]) * width + rows[y][
            left + width:]

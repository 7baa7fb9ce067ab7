"""The tiles of a map for Tiled: which lies where, and how each one looks."""

import io
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from mazegen.bonus import planes
from mazegen.bonus.game_maps.positions import positions
from mazegen.bonus.library.floor_plan import FloorPlan
from mazegen.walls import Cell

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw

TILESET_ENDING = "-tiles.png"
"""The ending of the picture of tiles that goes with a map."""

OBJECT_SIDE = 16
_FLOOR, _WALL, _PATTERN = (40, 46, 66), (236, 238, 242), (128, 131, 138)
_SIDE = 16
_HEX_WIDTH, _HEX_SIDE = 42, 24
_HEX_SIDES = "NE", "E", "SE", "SW", "W", "NW"
_ALL_SIX = 0b111111


class Tileset(NamedTuple):
    """The tiles for one tiling. Their picture has them all in one row.

    Attributes:
        attributes: How the map lays its tiles out.
        names: The type of each tile.
        numbers: Returns the rows of a maze's tiles, counted from 1.
        centre: Returns the pixel in the middle of a cell.
        draw: Draws one tile, given its index.
    """

    width: int
    height: int
    attributes: Mapping[str, object]
    names: Sequence[str]
    numbers: Callable[[FloorPlan], Sequence[bytes | bytearray]]
    centre: Callable[[Cell], complex]
    draw: Callable[["ImageDraw", int], None]

    def picture(self) -> bytes:
        """Return a PNG of all the tiles."""
        from PIL import Image, ImageDraw  # Pillow is optional.

        image = Image.new("RGBA", (self.width * len(self.names), self.height))
        for index in range(len(self.names)):
            tile = Image.new("RGBA", (self.width, self.height))
            self.draw(ImageDraw.Draw(tile), index)
            image.paste(tile, (index * self.width, 0))
        file = io.BytesIO()
        image.save(file, "PNG")
        return file.getvalue()


def _square_numbers(maze: FloorPlan) -> list[bytearray]:
    """Return a tile for each cell, each wall and each corner."""
    plus_one = bytes(range(1, 256)) + b"\0"
    return [row.translate(plus_one) for row in positions(maze)]


def _square_centre(cell: Cell) -> complex:
    """Return the middle of a square cell."""
    return (2 * complex(*cell) + 1.5 + 1.5j) * _SIDE


def _draw_square(draw: "ImageDraw", index: int) -> None:
    """Fill a tile. The last one, for outside, stays transparent."""
    draw.rectangle((0, 0, _SIDE, _SIDE),
                   (_FLOOR, _WALL, _PATTERN, (0, 0, 0, 0))[index])


def _hex_numbers(maze: FloorPlan) -> list[bytes]:
    """Return each cell's wall bits plus 1, or 0 outside the mask."""
    outside = maze.outside or bytes(len(maze.walls))
    numbers = bytes(0 if is_outside else (bits & _ALL_SIX) + 1
                    for bits, is_outside in zip(maze.walls, outside))
    return planes.rows(numbers, maze.width)


def _hex_centre(cell: Cell) -> complex:
    """Return the middle of a hexagon. Odd rows lie half a cell further."""
    x, y = cell
    return complex((x + 0.5 + y % 2 / 2) * _HEX_WIDTH,
                   (1.5 * y + 1) * _HEX_SIDE)


def _hex_name(bits: int) -> str:
    """Name a hexagon after its walls, such as "walls NE W"."""
    sides = [name for side, name in enumerate(_HEX_SIDES)
             if (bits >> side) & 1]
    return " ".join(["walls", *sides])


def _draw_hexagon(draw: "ImageDraw", bits: int) -> None:
    """Draw a hexagon, with the inner half of each of its walls."""
    middle, half = complex(_HEX_WIDTH / 2, _HEX_SIDE), _HEX_SIDE / 2
    corners = [complex(across * middle.real, down * half) for across, down
               in ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))]

    def fill(points: list[complex], colour: tuple[int, int, int]) -> None:
        pixels = [middle + point - (0.5 + 0.5j) for point in points]
        draw.polygon([(round(at.real), round(at.imag)) for at in pixels],
                     colour)

    fill(corners, _PATTERN if bits == _ALL_SIX else _FLOOR)
    for side, start in enumerate(corners):
        if (bits >> side) & 1 and bits != _ALL_SIX:
            end = corners[(side + 1) % 6]
            fill([start, end, 0.9 * end, 0.9 * start], _WALL)


BY_TILING = {
    "square": Tileset(
        _SIDE, _SIDE, {"orientation": "orthogonal"},
        ["floor", "wall", "pattern", "outside"], _square_numbers,
        _square_centre, _draw_square),
    "hex": Tileset(
        _HEX_WIDTH, 2 * _HEX_SIDE,
        {"orientation": "hexagonal", "hexsidelength": _HEX_SIDE,
         "staggeraxis": "y", "staggerindex": "odd"},
        [_hex_name(bits) for bits in range(_ALL_SIX + 1)], _hex_numbers,
        _hex_centre, _draw_hexagon),
}

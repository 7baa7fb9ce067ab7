"""How each tile looks: in pixels, in ANSI colour, and with no colour."""

from typing import NamedTuple

from gfx.board import SHADES, Tile, ViewState

RGB = tuple[int, int, int]


class Look(NamedTuple):
    """A colour, its ANSI background code, and two plain characters."""

    rgb: RGB
    ansi: int = 49
    plain: str = "  "


BACKGROUND = (13, 15, 20)
TEXT = (214, 219, 228)
FAINT_TEXT = (134, 143, 161)
ACCENT = (255, 200, 87)
BOX = (28, 32, 43)

WALLS = (
    Look((236, 238, 242), 47, "##"),  # white
    Look((245, 214, 52), 43, "@@"),  # yellow
    Look((62, 201, 84), 42, "%%"),  # green
    Look((56, 104, 255), 44, "&&"),  # blue
)
_OTHER_TILES = {
    Tile.CORRIDOR: Look(BACKGROUND),
    Tile.PATTERN: Look((128, 131, 138), 100, "::"),
    Tile.ENTRY: Look((232, 48, 224), 45, "SS"),
    Tile.EXIT: Look((244, 48, 52), 41, "EE"),
    Tile.PATH: Look((0, 190, 214), 46, ".."),
    Tile.TRAIL: Look((58, 118, 52)),
    Tile.PLAYER: Look((176, 255, 64)),
    Tile.ROCK: Look((74, 82, 104)),
    Tile.FLOODED: Look((34, 52, 122)),
    Tile.FRONT: Look(ACCENT),
}
# Near to far. It keeps clear of the path's cyan and the player's green.
_HEAT = ((24, 20, 84), (88, 30, 128), (164, 52, 112), (226, 108, 56),
         (246, 184, 64))


def looks(view: ViewState) -> dict[Tile, Look]:
    """Return the look of each named tile."""
    return {Tile.WALL: WALLS[view.wall_colour], **_OTHER_TILES}


def colours(view: ViewState) -> list[RGB]:
    """Return the colour of each of the 256 tiles."""
    table = [BACKGROUND] * SHADES.start + _HEAT_COLOURS
    for tile, look in looks(view).items():
        table[tile] = look.rgb
    return table


def blend(start: RGB, end: RGB, share: float) -> RGB:
    """Return the colour some share of the way between two others."""
    red, green, blue = (round(first + (last - first) * share)
                        for first, last in zip(start, end))
    return red, green, blue


def _heat(share: float) -> RGB:
    """Return the heat map's colour for a share below 1."""
    stop, rest = divmod(share * (len(_HEAT) - 1), 1)
    return blend(_HEAT[int(stop)], _HEAT[int(stop) + 1], rest)


_HEAT_COLOURS = [_heat(shade / len(SHADES)) for shade in range(len(SHADES))]

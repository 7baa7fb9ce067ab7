"""A map for the editor Tiled, and the picture of its tiles."""

import io
import os
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from gfx.bonus.export.page import TILESET_ENDING, ExportOptions, Page
from gfx.bonus.export.positions import positions
from gfx.scene.palette import Tile, palette
from mazegen import MazeError
from mazegen.progress import Progress

_SIDE = 16
_TILES = {Tile.CORRIDOR: "floor", Tile.WALL: "wall", Tile.PATTERN: "pattern",
          Tile.BLANK: "outside"}
_FLOOR_COLOUR = 40, 46, 66


def tmx(page: Page, options: ExportOptions, progress: Progress) -> bytes:
    """Return a map with a layer of tiles, and one of objects."""
    maze, rows = page.maze, positions(page.tilemap)
    stem = os.path.splitext(os.path.basename(options.path))[0]
    if not stem.isprintable():
        raise MazeError("the name of a .tmx cannot have control characters")
    size = {"width": len(rows[0]), "height": len(rows)}
    tile = {"tilewidth": _SIDE, "tileheight": _SIDE}
    root = _add(Element(""), "map", version="1.8", orientation="orthogonal",
                renderorder="right-down", infinite=0, **size, **tile)
    tileset = _add(root, "tileset", firstgid=1, name=stem,
                   tilecount=len(_TILES), columns=len(_TILES), **tile)
    # Without "./", Tiled would take a name with a colon for an address.
    _add(tileset, "image", source=f"./{stem}{TILESET_ENDING}",
         width=_SIDE * len(_TILES), height=_SIDE)
    for number, name in _TILES.items():
        _add(tileset, "tile", id=int(number), type=name)
    layer = _add(root, "layer", id=1, name="maze", **size)
    _add(layer, "data", encoding="csv").text = "\n" + ",\n".join(
        ",".join(row.translate(b"1234" * 64).decode()) for row in rows) + "\n"
    objects = _add(root, "objectgroup", id=2, name="places")
    rooms = (("room", [(x, y), (x + width - 1, y + height - 1)])
             for x, y, width, height in maze.rooms)
    for name, cells in (("entry", [maze.entry]), ("exit", [maze.exit]),
                        ("spawn", [maze.spawn]), ("house", maze.house),
                        *rooms):
        if known := sorted(filter(None, cells)):
            (left, top), (right, bottom) = known[0], known[-1]
            _add(objects, "object", id=len(objects) + 1, name=name, type=name,
                 x=(2 * left + 1) * _SIDE, y=(2 * top + 1) * _SIDE,
                 width=(2 * (right - left) + 1) * _SIDE,
                 height=(2 * (bottom - top) + 1) * _SIDE)
    # Tiled takes the ids for whatever the user adds from these counters.
    root.set("nextlayerid", "3")
    root.set("nextobjectid", str(len(objects) + 1))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True))


def tileset(options: ExportOptions) -> bytes:
    """Return a PNG of the four tiles. The one for outside is transparent."""
    from PIL import Image  # Pillow is optional.

    image, file = Image.new("RGBA", (_SIDE * len(_TILES), _SIDE)), io.BytesIO()
    for tile in Tile.CORRIDOR, Tile.WALL, Tile.PATTERN:
        colour = palette(options.colours)[tile].rgb if tile else _FLOOR_COLOUR
        image.paste(colour, (tile * _SIDE, 0, (tile + 1) * _SIDE, _SIDE))
    image.save(file, "PNG")
    return file.getvalue()


def _add(parent: Element, tag: str, **values: object) -> Element:
    """Add an element with some attributes to another, and return it."""
    return SubElement(parent, tag, {name: str(value)
                                    for name, value in values.items()})

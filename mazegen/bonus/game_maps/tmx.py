"""A map for the editor Tiled, of squares or of hexagons."""

import os
from collections.abc import Iterable, Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from mazegen.bonus.game_maps import tilesets
from mazegen.bonus.game_maps.tilesets import TILESET_ENDING, Tileset
from mazegen.bonus.library.floor_plan import FloorPlan
from mazegen.errors import MazeError
from mazegen.walls import Cell

Thing = tuple[str, Sequence[Cell]]
"""The name of an object, and the cells that it covers."""


def tmx(maze: FloorPlan, path: str, things: Iterable[Thing]) -> bytes:
    """Return a map with a layer of tiles, and one of objects.

    An object stands between its cells if they are two, and else covers them.
    """
    tileset = tilesets.BY_TILING[maze.tiling]
    stem = os.path.splitext(os.path.basename(path))[0]
    if not stem.isprintable():
        raise MazeError("the name of a .tmx cannot have control characters")
    rows = tileset.numbers(maze)
    size = {"width": len(rows[0]), "height": len(rows)}
    tile = {"tilewidth": tileset.width, "tileheight": tileset.height}
    root = _add(Element(""), "map", version="1.8", **tileset.attributes,
                renderorder="right-down", infinite=0, **size, **tile)
    count = len(tileset.names)
    tiles = _add(root, "tileset", firstgid=1, name=stem, tilecount=count,
                 columns=count, **tile)
    # Without "./", Tiled would take a name with a colon for an address.
    _add(tiles, "image", source=f"./{stem}{TILESET_ENDING}",
         width=tileset.width * count, height=tileset.height)
    for number, name in enumerate(tileset.names):
        _add(tiles, "tile", id=number, type=name)
    layer = _add(root, "layer", id=1, name="maze", **size)
    texts = [str(number) for number in range(count + 1)]
    _add(layer, "data", encoding="csv").text = "\n" + ",\n".join(
        ",".join([texts[number] for number in row]) for row in rows) + "\n"
    objects = _add(root, "objectgroup", id=2, name="places")
    for name, cells in [*_own_things(maze), *things]:
        _add(objects, "object", id=len(objects) + 1, name=name, type=name,
             **_box(tileset, cells))
    # Tiled takes the ids for whatever the user adds from these counters.
    root.set("nextlayerid", "3")
    root.set("nextobjectid", str(len(objects) + 1))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True))


def _own_things(maze: FloorPlan) -> list[Thing]:
    """Return the objects that a maze has by itself."""
    things: list[Thing] = []
    for name, cell in (("entry", maze.entry), ("exit", maze.exit),
                       ("spawn", maze.spawn)):
        if cell:
            things.append((name, [cell]))
    if maze.house:
        things.append(("house", sorted(maze.house)))
    for left, top, width, height in maze.rooms:
        things.append(("room", [(x, y) for x in range(left, left + width)
                                for y in range(top, top + height)]))
    return things + [("mud", [cell]) for cell in sorted(maze.mud)]


def _box(tileset: Tileset, cells: Sequence[Cell]) -> dict[str, int]:
    """Return the pixels of an object, given its cells in order."""
    first, last = tileset.centre(cells[0]), tileset.centre(cells[-1])
    if len(cells) == 2:
        first = last = (first + last) / 2
    side = tilesets.OBJECT_SIDE
    return {"x": round(first.real - side / 2),
            "y": round(first.imag - side / 2),
            "width": round(last.real - first.real + side),
            "height": round(last.imag - first.imag + side)}


def _add(parent: Element, tag: str, **values: object) -> Element:
    """Add an element with some attributes to another, and return it."""
    return SubElement(parent, tag, {name: str(value)
                                    for name, value in values.items()})

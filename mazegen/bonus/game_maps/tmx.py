"""A map for the editor Tiled, of squares or of hexagons.

The XML is written as lines of text. A tree of elements would take several
times as long for a large map, which may have half a million objects.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, compress, count

from mazegen.bonus.game_maps import tilesets
from mazegen.bonus.game_maps.tilesets import TILESET_ENDING, Tileset
from mazegen.bonus.levels.locking import Lock
from mazegen.bonus.library.floor_plan import FloorPlan
from mazegen.errors import MazeError
from mazegen.walls import Cell

Place = list[Cell] | Lock
"""A lock, or the cells that one object covers. Two cells are a passage."""

Thing = tuple[str, Place]
"""The name of an object, and its place."""

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;",
                          '"': "&quot;"})
_DIGITS = b"0123456789"
_AS_DIGIT = _DIGITS.ljust(256)


def tmx(maze: FloorPlan, path: str, things: Iterable[Thing]) -> bytes:
    """Return a map with a layer of tiles, and one of objects."""
    tileset = tilesets.BY_TILING[maze.tiling]
    stem = os.path.splitext(os.path.basename(path))[0]
    if not stem.isprintable():
        raise MazeError("the name of a .tmx cannot have control characters")
    rows = tileset.numbers(maze)
    objects = _objects(tileset, chain(_own_things(maze), things))
    size = {"width": len(rows[0]), "height": len(rows)}
    # Tiled takes the ids for whatever the user adds from the two counters.
    of_the_map = _attributes(
        version="1.8", **tileset.attributes, renderorder="right-down",
        infinite=0, **size, tilewidth=tileset.width, tileheight=tileset.height,
        nextlayerid=3, nextobjectid=len(objects) + 1)
    group = '  <objectgroup id="2" name="places"'
    return "\n".join([
        "<?xml version='1.0' encoding='UTF-8'?>",
        f"<map {of_the_map}>",
        *_tileset_lines(tileset, stem),
        f"  <layer {_attributes(id=1, name='maze', **size)}>",
        '    <data encoding="csv">',
        ",\n".join(_csv_rows(rows, len(tileset.names))),
        "</data>",
        "  </layer>",
        *([group + ">", *objects, "  </objectgroup>"] if objects
          else [group + " />"]),
        "</map>",
    ]).encode()


def _tileset_lines(tileset: Tileset, stem: str) -> Iterator[str]:
    """Yield the lines that name the picture of tiles, and each tile's type."""
    tiles = len(tileset.names)
    of_the_tileset = _attributes(
        firstgid=1, name=stem, tilecount=tiles, columns=tiles,
        tilewidth=tileset.width, tileheight=tileset.height)
    # Without "./", Tiled would take a name with a colon for an address.
    of_the_image = _attributes(
        source=f"./{stem}{TILESET_ENDING}", width=tileset.width * tiles,
        height=tileset.height)
    yield f"  <tileset {of_the_tileset}>"
    yield f"    <image {of_the_image} />"
    for number, name in enumerate(tileset.names):
        yield f"    <tile {_attributes(id=number, type=name)} />"
    yield "  </tileset>"


def _csv_rows(rows: Sequence[bytes | bytearray], most: int) -> Iterator[str]:
    """Yield each row's numbers, from 0 to ``most``, with commas between."""
    texts = [str(number) for number in range(most + 1)]
    for row in rows:
        if most < len(_DIGITS):  # Single digits can be placed all at once.
            line = bytearray(b",") * (2 * len(row) - 1)
            line[::2] = row.translate(_AS_DIGIT)
            yield line.decode()
        else:
            yield ",".join([texts[number] for number in row])


def _own_things(maze: FloorPlan) -> Iterator[Thing]:
    """Yield the objects that a maze has by itself."""
    for name, cell in (("entry", maze.entry), ("exit", maze.exit),
                       ("spawn", maze.spawn)):
        if cell:
            yield name, [cell]
    if maze.house:
        yield "house", sorted(maze.house)
    for left, top, width, height in maze.rooms:
        yield "room", [(x, y) for x in range(left, left + width)
                       for y in range(top, top + height)]
    if maze.mud_plane:
        # This gives the order of sorted(maze.mud), without the slow sorting.
        for x in range(maze.width):
            for y in compress(count(), maze.mud_plane[x::maze.width]):
                yield "mud", [(x, y)]


def _objects(tileset: Tileset, things: Iterable[Thing]) -> list[str]:
    """Return the XML of each object. Their ids are counted from 1."""
    objects: list[str] = []
    for name, place in things:
        number = len(objects) + 1
        if isinstance(place, Lock):
            door = _opening(number, name, "door", tileset, place.door)
            key = _opening(number + 1, name, "key", tileset, [place.key])
            objects.append(door + _reference("key", number + 1))
            objects.append(key + _reference("door", number))
        else:
            objects.append(_opening(number, name, name, tileset, place)
                           + " />")
    return objects


def _opening(number: int, name: str, kind: str, tileset: Tileset,
             cells: Sequence[Cell]) -> str:
    """Return an object's tag, up to the end of its attributes."""
    x, y, width, height = _box(tileset, cells)
    return (f'    <object id="{number}" {_names(name, kind)} x="{x}" y="{y}" '
            f'width="{width}" height="{height}"')


def _reference(name: str, number: int) -> str:
    """Return the end of an object that has a property for another object."""
    attributes = _attributes(name=name, type="object", value=number)
    return (">\n"
            "      <properties>\n"
            f"        <property {attributes} />\n"
            "      </properties>\n"
            "    </object>")


def _box(tileset: Tileset, cells: Sequence[Cell]) -> tuple[int, int, int, int]:
    """Return the x, y, width and height of an object, in pixels.

    An object stands between its cells if they are two, and else covers them.
    """
    first, side = tileset.centre(cells[0]), tilesets.OBJECT_SIDE
    width = height = side
    if len(cells) == 2:
        first = (first + tileset.centre(_beyond(cells[0], cells[1]))) / 2
    elif len(cells) > 2:
        across = tileset.centre(cells[-1]) - first
        width, height = round(across.real + side), round(across.imag + side)
    return (round(first.real - side / 2), round(first.imag - side / 2),
            width, height)


def _beyond(cell: Cell, other: Cell) -> Cell:
    """Return where a passage seems to lead. A tunnel leads off the map."""
    x, y = cell
    if abs(other[0] - x) <= 1:
        return other
    return (-1 if x == 0 else x + 1), y


@lru_cache(maxsize=16)
def _names(name: str, kind: str) -> str:
    """Return the name and the type of an object, which many objects share."""
    return _attributes(name=name, type=kind)


def _attributes(**values: object) -> str:
    """Return some attributes of a tag, with special characters escaped."""
    return " ".join(f'{name}="{str(value).translate(_ESCAPES)}"'
                    for name, value in values.items())

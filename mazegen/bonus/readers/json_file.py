"""JSON: this program's export, and rows of 0 and 1."""

import json
import re
from contextlib import suppress
from typing import Any

from mazegen.bonus import arguments
from mazegen.bonus.levels.corners import Room, posts_in
from mazegen.bonus.mud import mud_in_json
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.bonus.readers import drawing, hex_file, json_fields
from mazegen.bonus.readers.cells import to_cells
from mazegen.bonus.readers.contents import Contents
from mazegen.bonus.readers.endpoints import Wishes, settle
from mazegen.bonus.readers.tiles import MOST_TILES, Tiles, too_large
from mazegen.bonus.tilings import tiling_file
from mazegen.bonus.tilings.tiling_table import as_tiling, geometry_of
from mazegen.errors import MazeError, quoted
from mazegen.walls import MAX_SIDE

_START = re.compile(r"\s*(\{|\[\s*\[)")
_OBJECT = re.compile(r'\{\s*"')


def load(text: str) -> Any:
    """Return the value in a JSON text; None if the text is not JSON."""
    if _has_our_fields(text) and (value := _among_notes(text)):
        return value
    if not _START.match(text):
        return None
    _check_lists(text)
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if re.match(r'\s*\{[\s{]*(\W\w\w+\W|$)', text[:2000]):
            raise MazeError(f"its JSON is damaged: {error}") from None
        return None  # It may be a list in a program, which reads as blocks.


def _among_notes(text: str) -> dict[str, Any] | None:
    """Return our own object, which may have a comment or a fence round it."""
    found = _OBJECT.search(text)
    if not found or _holds_a_maze(text[:found.start()]):
        return None
    _check_lists(text)
    try:
        value, end = json.JSONDecoder().raw_decode(text, found.start())
    except (ValueError, RecursionError) as error:
        raise MazeError(f"its JSON is damaged: {error}") from None
    if not is_ours(value):
        return None
    if _has_our_fields(text[end:]) or _holds_a_maze(text[end:]):
        raise MazeError("a second maze follows its JSON: a file must hold one "
                        "maze, with notes only above and below it")
    return dict(value)


def _has_our_fields(text: str) -> bool:
    """Tell whether a text names the fields that only our export has."""
    return '"exit"' in text and ('"passages"' in text or (
        '"tiles"' in text and '"grid"' in text))


def _holds_a_maze(text: str) -> bool:
    """Tell whether a text has a hex file or a drawing, and not only notes."""
    with suppress(MazeError):
        if hex_file.parse(text, "").exit:
            return True
    with suppress(MazeError):  # The rules round a comment are no drawing.
        found = drawing.find(text)
        return found is not None and len(found.rows) > 1
    return False


def _check_lists(text: str) -> None:
    """Refuse more lists than any maze has, before they fill the memory."""
    # Our own files have a list for each muddy cell, and for each passage.
    most = MAX_SIDE ** 2 if _has_our_fields(text) else 3 * MOST_TILES
    if text.count("[") + text.count("{") > most:
        raise too_large()


def is_ours(value: dict[str, Any]) -> bool:
    """Tell whether an object has the fields of this program's export."""
    return "tiles" in value or "tiling" in value and value["tiling"] != SQUARE


def only_rows(value: dict[str, Any]) -> list[bytes]:
    """Return the one list of rows of 0 and 1 in another program's object."""
    lists = {name: _plane(rows, {0: 0, 1: 1}) for name, rows in value.items()}
    # A list of pairs holds positions, and our "outside" holds a mask.
    names = [name for name, rows in lists.items()
             if rows and len(rows[0]) > 2 and name != "outside"]
    if not names:
        raise MazeError("it is JSON, and a maze in JSON must be this "
                        "program's export or a list of rows of 0 and 1")
    if len(names) > 1:
        raise MazeError(f"either {quoted(names[0])} or {quoted(names[1])} "
                        "could be the maze: a file must hold only one")
    return list(tiles_of(lists[names[0]]).rows)


def read(value: dict[str, Any], wishes: Wishes) -> Contents:
    """Return the maze that ``Maze.to_dict`` described, with all its parts."""
    if (name := as_tiling(value.get("tiling", SQUARE))) != SQUARE:
        return _with_floors(tiling_file.read(value, name, wishes), value)
    rows = list(map(bytearray, tiles_of(value["tiles"]).rows))
    # Walls and cells only alternate once the rooms have their posts again.
    for x, y in posts_in(_rooms(value, len(rows[0]) // 2, len(rows) // 2)):
        rows[2 * y][2 * x] = 1
    # Nor may a tunnel lead into a solid tile, as it does after some edits.
    if len(rows) > 2 and len(rows[0]) > 2:
        for y in _tunnels(value, (len(rows) - 1) // 2):
            rows[2 * y + 1][1] = rows[2 * y + 1][-2] = 0
    maze, clues = to_cells(Tiles(list(map(bytes, rows))), "json")
    entries, exits = (
        [arguments.cell(name, value[name], maze.width, maze.height)]
        if value.get(name) else [] for name in ("entry", "exit"))
    maze = with_extras(settle(
        maze, clues._replace(entries=entries, exits=exits), wishes), value)
    if wishes != (None, None):  # The file's path joins other ends.
        value = {**value, "solution": ""}
    return maze._replace(
        file_problems=tuple(json_fields.of_squares(value, maze, clues)))


def with_extras(maze: Contents, value: dict[str, Any]) -> Contents:
    """Return a maze with the parts that a hex file leaves out, if any."""
    width, height = maze.width, maze.height

    def listed(name: str) -> list[Any]:
        return arguments.items(name, value.get(name) or [])

    spawn = (arguments.cell("spawn", value["spawn"], width, height)
             if value.get("spawn") else None)
    house = [arguments.cell("house", cell, width, height)
             for cell in listed("house")]
    tunnels = _tunnels(value, height)
    outside = _plane(listed("outside"), {0: 0, 1: 1, 2: 2})
    if listed("outside") and list(map(len, outside)) != [width] * height:
        raise MazeError('its "outside" must have 0, 1 or 2 for each cell')
    if bool(house) != bool(spawn) or tunnels and (width < 3 or not spawn):
        raise MazeError('an arcade board needs its "house" and its "spawn"')
    if maze.tiling == SQUARE:
        maze = maze._replace(rooms=tuple(_rooms(value, width, height)))
    if outside:
        maze = maze._replace(outside=b"".join(outside))
    if spawn:
        maze = maze._replace(house=frozenset(house), spawn=spawn,
                             tunnels=tunnels)
    return _with_floors(maze, value)


def _with_floors(maze: Contents, value: dict[str, Any]) -> Contents:
    """Return a maze with the mud and the letters' gaps in some JSON."""
    gaps = arguments.items("letter_gaps", value.get("letter_gaps") or [])
    maze = maze._replace(letter_gaps=frozenset(
        arguments.cell_of("letter_gaps", cell, geometry_of(
            maze.tiling, maze.width, maze.height)) for cell in gaps))
    if value.get("mud"):
        return mud_in_json.with_mud(maze, value["mud"])
    return maze


def _tunnels(value: dict[str, Any], height: int) -> tuple[int, ...]:
    """Return the rows that have a tunnel in some JSON, from the top."""
    rows = arguments.items("tunnels", value.get("tunnels") or [])
    return tuple(sorted({arguments.count("tunnels", y, height - 1)
                         for y in rows}))


def _rooms(value: dict[str, Any], width: int, height: int) -> list[Room]:
    """Return the rooms in some JSON, which must lie inside the maze."""
    rooms = []
    for room in arguments.items("rooms", value.get("rooms") or []):
        x, y = arguments.cell("a room's corner", arguments.items(
            "a room", room)[:2], width, height)
        across, down = arguments.cell("a room's size", room[2:], width - x + 1,
                                      height - y + 1)
        rooms.append((x, y, across, down))
    if sum(across * down for *_, across, down in rooms) > width * height:
        raise MazeError('its "rooms" overlap')
    return rooms


def tiles_of(rows: Any) -> Tiles:
    """Return the tiles in some rows of 0 and 1."""
    tiles = _plane(rows, {0: 0, 1: 1})
    if len(set(map(len, tiles))) != 1 or not tiles[0]:
        raise MazeError("tiles must be rows of 0 and 1, all of one length",
                        "rows")
    return Tiles(tiles)


def _plane(rows: Any, allowed: dict[int, int]) -> list[bytes]:
    """Return rows of numbers as bytes, or no rows if they have other values.

    As keys, the allowed numbers also match True, 1.0 and NumPy's types.
    """
    try:
        return [bytes(map(allowed.__getitem__, row)) for row in rows]
    except (KeyError, TypeError):
        return []

"""Telling which form a maze file has, and calling the reader of that form."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mazegen.arguments import wrong
from mazegen.bonus.readers import (
    blocks, cell_lists, drawing, hex_file, json_file, lines, moving_ai,
)
from mazegen.bonus.readers.cells import to_cells
from mazegen.bonus.readers.contents import Contents
from mazegen.bonus.readers.endpoints import Clues, Wishes, settle
from mazegen.bonus.readers.pictures import picture_file
from mazegen.bonus.readers.text import text_of
from mazegen.bonus.readers.tiles import Tiles
from mazegen.errors import MazeError

_ACCEPTED = ("a maze must be a hex file, a drawing in blocks or in lines, "
             "a list of cells, JSON, or a picture")
# What some other files start with, or contain near their start.
_OTHER_FILES = {
    "a PDF": rb"\A%PDF", "a zip file or an office document": rb"\APK\x03\x04",
    "SVG, HTML or XML": rb"\A\W*<[?!a-z]", "a config": rb"(?im)^\W*WIDTH\s*=",
}
_NOT_TEXT = re.compile(rb"\A%PDF|\APK\x03\x04|\A\W*<(\?xml|svg)|\0{4}")
# A row that numbers the columns is no part of any maze.
_RULER = re.compile(r"^ *0?12345[0-9]* *$", re.MULTILINE)
_NO_WISHES = None, None


def read_any(data: str | bytes, name: str, wishes: Wishes = _NO_WISHES,
             walls: str | None = None) -> Contents:
    """Return the maze in a file of any form. Errors call the file ``name``."""
    if walls is not None and not (isinstance(walls, str) and walls.strip()):
        raise wrong("walls", "the characters that are walls", walls)
    if not isinstance(data, bytes):
        return _read_text(text_of(data, name), name, wishes, walls or "")
    tiles: Tiles | None
    if picture_file.is_picture(data):
        seen = picture_file.read(data, name)
        if not isinstance(seen, Tiles):  # It is the stamp of our own picture.
            maze = read_any(seen.text, name, wishes)._replace(format="picture")
            with _naming(name):
                return json_file.with_extras(maze, seen.extras)
        format, tiles = "picture", seen
    elif tiles := cell_lists.read_binary(data):
        format = "cells"
    elif _NOT_TEXT.search(data[:2000]):
        raise _unknown(data[:2000], name, "a binary file")
    else:
        return _read_text(text_of(data, name), name, wishes, walls or "")
    with _naming(name):
        if walls:
            raise MazeError("it is not text, so --walls does not apply")
        return settle(*to_cells(tiles, format), wishes)


def read_rows(rows: object) -> Contents:
    """Return the maze in some rows of 0 and 1."""
    return settle(*to_cells(json_file.tiles_of(rows), "json"), _NO_WISHES)


def _read_text(text: str, name: str, wishes: Wishes, walls: str) -> Contents:
    """Return the maze in a text, which is a hex file unless it shows not."""
    with _naming(name):
        if isinstance(value := json_file.load(text), dict):
            if json_file.is_ours(value):
                return json_file.read(value, wishes)
            # The rows are read as if the file had nothing else.
            value = list(map(list, json_file.only_rows(value)))
            text = "[" + ",\n".join(map(str, value)) + "]"
        if tiles := cell_lists.read(text):
            return settle(*to_cells(tiles, "cells"), wishes)
    text = _RULER.sub("", text) if "12345" in text else text
    stated = None
    with suppress(MazeError):
        stated = None if walls else hex_file.parse(text, name)
    if not stated and not walls and _is_mostly_hex(text):
        # Unless it reads as a drawing, it keeps its error as a hex file.
        with suppress(MazeError):
            if maze := _read_drawing(text, walls, wishes, value):
                return maze
        stated = hex_file.parse(text, name)
    elif not stated or _may_be_a_drawing(stated, text):
        with _naming(name):
            if maze := _read_drawing(text, walls, wishes, value):
                return maze
    if not stated:
        raise _unknown(text[:2000].encode(errors="replace"), name,
                       "ordinary text")
    if wishes == _NO_WISHES:
        return stated
    entries, exits = ([end] if end and 0 <= end[0] < stated.width
                      and 0 <= end[1] < stated.height else []
                      for end in (stated.entry, stated.exit))
    with _naming(name):
        return settle(stated, Clues(entries, exits), wishes)


def _read_drawing(text: str, walls: str, wishes: Wishes,
                  json: object) -> Contents | None:
    """Return the maze of the drawing in a text; None if it has no drawing."""
    format = "json" if json else "blocks"
    if tiles := moving_ai.read(text, walls):
        pass
    elif not (found := drawing.find(text, walls)):
        tiles = json_file.tiles_of(json) if json else None
    elif not walls and (tiles := lines.read(found)):
        format = "lines"
    else:
        tiles = blocks.read(found, walls, wishes)
    return tiles and settle(*to_cells(tiles, format), wishes)


def _may_be_a_drawing(stated: Contents, text: str) -> bool:
    """Tell whether a text may only have passed for a hex file by chance."""
    digits = set(stated.walls[:10_000])
    has_path = stated.letters and not stated.letters.strip("NESW")
    if stated.exit and (has_path or digits == {0}) or "\n?,?" in text:
        return False
    # A number above a drawing passes for a grid, and its walls for comments.
    if not stated.entry and 4 * len(stated.walls) < len(text):
        return True
    # Rows of 0 and 1 pass for a grid too, even with a few marks among them.
    return len(digits - {0, 1}) <= 3 and not _is_mostly_hex(text)


def _is_mostly_hex(text: str) -> bool:
    """Tell whether a text starts like a hex file, perhaps a damaged one."""
    grid = re.sub(r"(?m)^\s*#(?![0-9a-fA-F]+$).*", "", text[:10_000]).strip()
    grid = grid.partition("\n\n")[0]
    if drawing.is_table(grid.split("\n")):
        return False
    characters = re.sub(r"[\s,]", "", grid)
    if text[:10_000].count("#") > 2 * len(characters):
        return False  # Those were rows of a drawing, not comments.
    return (len(re.findall("[0-9a-fA-F]", characters)) > 0.7 * len(characters)
            and len(re.findall("[2-9a-fA-F]", characters))
            > 0.2 * len(characters))


def _unknown(start: bytes, name: str, otherwise: str) -> MazeError:
    """Return the error that says what a file seems to be, from its start."""
    seems = next((kind for kind, sign in _OTHER_FILES.items()
                  if re.search(sign, start)), otherwise)
    return MazeError(f"{name} seems to be {seems}, but {_ACCEPTED}")


@contextmanager
def _naming(name: str) -> Iterator[None]:
    """Start the message of any error with the file's name."""
    try:
        yield
    except MazeError as error:
        joint = ", " if str(error).startswith("line ") else ": "
        raise MazeError(f"{name}{joint}{error}", error.argument) from None

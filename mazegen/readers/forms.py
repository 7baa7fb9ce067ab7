"""The table of the forms that a maze may come in, and choosing among them."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from textwrap import dedent
from unicodedata import normalize

from mazegen.decoding import decode
from mazegen.errors import MazeError
from mazegen.readers import (
    blocks, hex_file, json_file, lines, moving_ai, pictures,
)
from mazegen.readers.cells import Cells, to_cells
from mazegen.readers.contents import Contents
from mazegen.readers.endpoints import Wishes, settle
from mazegen.readers.tiles import MOST_TILES, Tiles, too_large

# A reader of drawings returns None for text that is not in its form.
_DRAWINGS: tuple[tuple[str, Callable[[list[str]], Tiles | None]], ...] = (
    ("blocks", moving_ai.read),
    ("lines", lines.read),
    ("blocks", blocks.read),
)
_ACCEPTED = ("a maze must be a hex file, a drawing in blocks or in lines, "
             "JSON, or a picture")
# What some other files start with, or contain near their start.
_OTHER_FILES = {
    "a PDF": rb"\A%PDF", "a zip file or an office document": rb"\APK\x03\x04",
    "SVG, HTML or XML": rb"\A\W*<[?!a-z]", "a config": rb"(?im)^\W*WIDTH\s*=",
    "a drawing in box characters": rb"\xe2[\x94\x95]",
}
_NOT_TEXT = re.compile(rb"\A%PDF|\APK\x03\x04|\A\W*<(\?xml|svg)|\0{4}")
_ENDLESS_LINE = re.compile(rf"^.{{{30 * MOST_TILES}}}", re.MULTILINE)
_NO_WISHES = None, None

_Drawn = tuple[str, Tiles]
"""The name of a form, and the tiles that were read from it."""


def read_any(data: str | bytes, name: str,
             wishes: Wishes = _NO_WISHES) -> Contents:
    """Return the maze in a file of any form. Errors call the file ``name``."""
    found: Contents | _Drawn
    if isinstance(data, bytes) and pictures.is_picture(data):
        seen = pictures.read(data, name)
        if isinstance(seen, str):  # It is the JSON that our pictures carry.
            return read_any(seen, name, wishes)._replace(format="picture")
        found = "picture", seen
    elif isinstance(data, bytes) and _NOT_TEXT.search(data[:2000]):
        raise _unknown(data[:2000], name, "a binary file")
    else:
        found = _read_text(decode(data, name), name)
    with _naming(name):
        if not isinstance(found, Contents):
            return settle(to_cells(found[1]), found[0], wishes)
        if wishes == _NO_WISHES:
            return found
        ends = ([end] if end and 0 <= end[0] < found.width
                and 0 <= end[1] < found.height else []
                for end in (found.entry, found.exit))
        return settle(Cells(found.width, found.walls, *ends), "hex", wishes)


def read_rows(rows: object) -> Contents:
    """Return the maze in some rows of 0 and 1."""
    return settle(to_cells(json_file.tiles_of(rows)), "json", _NO_WISHES)


def _read_text(text: str, name: str) -> Contents | _Drawn:
    """Read a text as a hex file or, failing that, as a drawing."""
    try:
        stated = hex_file.parse(text, name)
    except MazeError:
        # A damaged hex file keeps its own error, with the line and column.
        is_hex = _is_mostly_hex(text)
        with suppress(MazeError) if is_hex else _naming(name):
            if drawn := _read_drawing(text):
                return drawn
        if is_hex:
            raise
        raise _unknown(text[:2000].encode(errors="replace"), name,
                       "ordinary text") from None
    # Rows of 0 and 1 pass for hex digits, and rows of # for comments.
    if not stated.entry and (not stated.walls.strip(b"\0\1")
                             or text.count("\n#") > stated.height):
        with suppress(MazeError):
            return _read_drawing(text) or stated
    return stated


def _read_drawing(text: str) -> _Drawn | None:
    """Return the tiles of JSON or of a drawing; None if it is neither."""
    if tiles := json_file.read(text):
        return "json", tiles
    rows = _trimmed_lines(text)
    return next(((format, tiles) for format, reader in _DRAWINGS
                 if (tiles := reader(rows))), None)


def _trimmed_lines(text: str) -> list[str]:
    """Return a drawing's lines, without the white space around it."""
    if text.count("\n") > 3 * MOST_TILES or _ENDLESS_LINE.search(text):
        raise too_large()
    rows = [line.rstrip() for line in normalize("NFKC", text).split("\n")]
    rows = dedent("\n".join(rows)).strip("\n").split("\n")
    if max(map(len, rows)) * len(rows) > 4 * MOST_TILES ** 2:
        raise too_large()
    return rows if any(rows[1::2]) else rows[::2]  # It may be double-spaced.


def _is_mostly_hex(text: str) -> bool:
    """Tell whether a text starts like a hex file, perhaps a damaged one."""
    grid = re.sub(r"(?m)^\s*#(?![0-9a-fA-F]+$).*", "", text[:10_000]).strip()
    characters = re.sub(r"[\s,]", "", grid.partition("\n\n")[0])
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
        raise MazeError(f"{name}: {error}", error.argument) from None

"""The text of a maze file, and the cells that are written in it."""

from mazegen.config.decoding import decode
from mazegen.config.keys import read_cell
from mazegen.errors import MazeError
from mazegen.walls import Cell


def text_of(data: object, name: str) -> str:
    """Return what ``decode`` does, for bytes or for a text."""
    if isinstance(data, str):
        data = data.encode("utf-8-sig", "replace")
    if not isinstance(data, (bytes, bytearray)):
        raise MazeError(f"{name} must be text, not {type(data).__name__}")
    return decode(bytes(data), name)


def parse_cell(text: str) -> Cell | None:
    """Return the cell in a text as a config has it; None for other text."""
    try:
        return read_cell(text)
    except MazeError:
        return None

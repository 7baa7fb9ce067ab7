"""The config keys beyond the subject: their values, and their files."""

import os
from collections.abc import Container, Mapping, Sequence
from typing import Any

from mazegen import arguments, bonuses
from mazegen.bonus.difficulty.seed_search import LEVELS
from mazegen.bonus.masks.shapes import SHAPES
from mazegen.bonus.patterns.lettering import PREFIX
from mazegen.bonus.patterns.placing import lacks_own_pattern
from mazegen.bonus.tilings.tiling_table import as_tiling, geometry_of
from mazegen.config.keys import (
    expected, is_off, read_integer, read_path, read_value,
)
from mazegen.config.reader import Warn
from mazegen.errors import MazeError
from mazegen.floor_plan import SQUARE
from mazegen.spec import End, MazeSpec
from mazegen.walls import Cell

_NOT_FOR_ARCADE = "ALGORITHM", "PATTERN"


def read_outline(text: str) -> str | None:
    """Read the value of MASK: None, a shape's name, or a path."""
    if is_off(text):
        return None
    return text.lower() if text.lower() in SHAPES else read_path(text)


def read_difficulty(text: str) -> str | None:
    """Read None, or a level."""
    if is_off(text):
        return None
    if text.lower() not in LEVELS:
        raise expected("easy, medium, hard or tricky", text)
    return text.lower()


def read_tiling(text: str) -> str:
    """Read a tiling's name."""
    return SQUARE if is_off(text) else as_tiling(text)


def read_rooms(text: str) -> int:
    """Read a number of rooms."""
    return 0 if is_off(text) else read_integer(text)


def read_mud(text: str) -> int:
    """Read a number of per cent, which may have its sign."""
    return 0 if is_off(text) else read_integer(text.removesuffix("%").strip())


def read_ends(assignments: Sequence[str]) -> tuple[End | None, End | None]:
    """Return the entry and the exit after ``--set``; None for one not given.

    Raises:
        MazeError: A value is not an end.
    """
    values = {key.strip().upper(): value for key, _, value
              in (word.partition("=") for word in assignments)}
    entry, exit = (read_value(key, values[key]) if key in values else None
                   for key in ("ENTRY", "EXIT"))
    return entry, exit


def has_cell(values: dict[str, Any], cell: Cell) -> bool:
    """Tell whether the tiling has a cell, as rings do beyond their width."""
    try:
        width = arguments.side("WIDTH", values["WIDTH"])
        height = arguments.side("HEIGHT", values["HEIGHT"])
        return cell in geometry_of(values["TILING"], width, height)
    except MazeError:
        return False


def complete(values: dict[str, Any], places: Mapping[str, str], path: str,
             warn: Warn) -> None:
    """Replace the file names among a config's values with their pictures.

    ``path`` is the config's own name, to which the others are relative.
    """
    for key in _NOT_FOR_ARCADE:
        if values.get("ARCADE") and values.get(key):
            warn(f"{places[key]}: {key} plays no part in an arcade board")
    folder = os.path.dirname(path)
    word = values.get("PATTERN")
    if word and word != "42" and not word.lower().startswith(PREFIX):
        values["PATTERN"] = bonuses.bitmap_files.read_pattern(
            os.path.join(folder, word))
    word = values.get("MASK")
    if word and word not in SHAPES:
        values["MASK"] = bonuses.bitmap_files.read_named_mask(word, folder)


def restate(values: dict[str, object], in_file: Mapping[str, object],
            spec: MazeSpec, notes: Container[str]) -> None:
    """Change the values of a line for ``--set``, so that they fit a maze."""
    if lacks_own_pattern(spec, notes):  # Asking for it would be an error.
        values["PATTERN"] = None
    for key in "MASK", "PATTERN":  # The tiling may have set it aside.
        if values.get(key, in_file[key]) and not getattr(spec, key.lower()):
            values[key] = None
    if spec.arcade:
        for key in _NOT_FOR_ARCADE:
            values.pop(key, None)

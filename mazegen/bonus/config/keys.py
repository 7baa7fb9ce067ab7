"""The config keys beyond the subject: their values, and their files."""

import os
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import fields
from typing import Any

from mazegen.bonus import arguments
from mazegen.bonus.algorithms.algorithm_table import canonical_name
from mazegen.bonus.difficulty.levels import LEVELS
from mazegen.bonus.library.spec import MazeSpec
from mazegen.bonus.masks.shapes import SHAPES
from mazegen.bonus.parameters.parameters import (
    DEFAULT_ALGORITHM, SQUARE, WORDS, End, Parameters,
)
from mazegen.bonus.patterns.lettering import PREFIX
from mazegen.bonus.patterns.placing import was_left_out
from mazegen.bonus.tilings.tiling_table import as_tiling, geometry_of
from mazegen.config import keys as plain
from mazegen.config.keys import (
    COMMENT, QUOTES, TRUTH, expected, read_integer, read_path,
)
from mazegen.config.reader import Warn
from mazegen.errors import MazeError
from mazegen.walls import Cell, label

_NOT_FOR_ARCADE = "ALGORITHM", "PATTERN"


def is_off(text: str) -> bool:
    """Tell whether a value is empty, None, or a word for false."""
    return text.lower() in ("", "none") or TRUTH.get(text.lower()) is False


def _read_end(text: str) -> End:
    """Read ``x,y``, or a word such as auto."""
    word = text.lower().replace("center", "centre")
    for known in WORDS:
        if word == known:
            return known
    try:
        return plain.read_cell(text)
    except MazeError:
        raise expected(f"a cell x,y or one of {', '.join(WORDS)}",
                       text) from None


def _read_pattern(text: str) -> str | None:
    """Read "42" or None. Any other text names a pattern."""
    if text == "" or TRUTH.get(text.lower()):
        return "42"
    if is_off(text):
        return None
    return read_path(text)


def _read_algorithm(text: str) -> str:
    """Read an algorithm's name."""
    return canonical_name(text) if text else DEFAULT_ALGORITHM


def _read_outline(text: str) -> str | None:
    """Read the value of MASK: None, a shape's name, or a path."""
    if is_off(text):
        return None
    return text.lower() if text.lower() in SHAPES else read_path(text)


def _read_difficulty(text: str) -> str | None:
    """Read None, or a level."""
    if is_off(text):
        return None
    if text.lower() not in LEVELS:
        raise expected("easy, medium, hard or tricky", text)
    return text.lower()


def _read_tiling(text: str) -> str:
    """Read a tiling's name."""
    return SQUARE if is_off(text) else as_tiling(text)


def _read_rooms(text: str) -> int:
    """Read a number of rooms."""
    return 0 if is_off(text) else read_integer(text)


def _read_mud(text: str) -> int:
    """Read a number of per cent, which may have its sign."""
    return 0 if is_off(text) else read_integer(text.removesuffix("%").strip())


KEYS: dict[str, Callable[[str], object]] = {
    **plain.KEYS,
    "ENTRY": _read_end,
    "EXIT": _read_end,
    "ALGORITHM": _read_algorithm,
    "PATTERN": _read_pattern,
    "MASK": _read_outline,
    "DIFFICULTY": _read_difficulty,
    "ARCADE": plain.read_truth,
    "TUNNELS": read_integer,
    "TILING": _read_tiling,
    "LOOPS": plain.read_optional_integer,
    "ROOMS": _read_rooms,
    "MUD": _read_mud,
}
"""All the keys, each with the function that reads its value."""

# The line on stderr has its keys in this order, and ends with the file.
KEYS["OUTPUT_FILE"] = KEYS.pop("OUTPUT_FILE")

DEFAULTS = {each.name.upper(): each.default for each in fields(Parameters)
            if each.name != "locks"}
"""The keys that are arguments of ``MazeGenerator``, with their defaults."""


def write_value(value: Any) -> str:
    """Return the text that a config reads as a value."""
    text = label(value) if isinstance(value, tuple) else str(value)
    if text[:1] in QUOTES or COMMENT.search(text):
        for opening, closing in QUOTES.items():
            if closing not in text:
                return opening + text + closing
    return text


def read_ends(assignments: Sequence[str]) -> tuple[End | None, End | None]:
    """Return the entry and the exit after ``--set``; None for one not given.

    Raises:
        MazeError: A value is not an end.
    """
    values = {key.strip().upper(): value for key, _, value
              in (word.partition("=") for word in assignments)}
    ends: dict[str, End] = {}
    for key in values.keys() & {"ENTRY", "EXIT"}:
        try:
            ends[key] = _read_end(plain.bare(values[key]))
        except MazeError as error:
            raise MazeError(f"{key}: {error}") from None
    return ends.get("ENTRY"), ends.get("EXIT")


def has_cell(values: dict[str, Any], cell: Cell) -> bool:
    """Tell whether the tiling has a cell, as rings do beyond their width."""
    try:
        width = arguments.length("WIDTH", values["WIDTH"])
        height = arguments.length("HEIGHT", values["HEIGHT"])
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
        from mazegen.bonus.masks.bitmap_files import read_pattern
        values["PATTERN"] = read_pattern(os.path.join(folder, word))
    word = values.get("MASK")
    if word and word not in SHAPES:
        from mazegen.bonus.masks.bitmap_files import read_named_mask
        values["MASK"] = read_named_mask(word, folder)


def restate(values: dict[str, object], in_file: Mapping[str, object],
            spec: MazeSpec, notes: Container[str]) -> None:
    """Change the values of a line for ``--set``, so that they fit a maze."""
    if was_left_out(spec.pattern, bool(spec.mask), notes):
        values["PATTERN"] = None  # Asking for it would be an error.
    for key in "MASK", "PATTERN":  # The tiling may have set it aside.
        if values.get(key, in_file[key]) and not getattr(spec, key.lower()):
            values[key] = None
    if spec.arcade:
        for key in _NOT_FOR_ARCADE:
            values.pop(key, None)

"""The keys of a config, and how each one's value is read and written."""

import os
import re
from collections.abc import Callable
from dataclasses import fields
from difflib import SequenceMatcher
from typing import Any

from mazegen.arguments import MAX_DIGITS
from mazegen.bonus.algorithms.algorithm_table import (
    DEFAULT_ALGORITHM, canonical_name,
)
from mazegen.bonus.difficulty.seed_search import LEVELS
from mazegen.bonus.ends import end_words
from mazegen.bonus.masks.shapes import SHAPES
from mazegen.bonus.tilings.tiling_table import SQUARE, as_tiling
from mazegen.config.decoding import parse_cell
from mazegen.errors import MazeError, quoted
from mazegen.spec import Parameters
from mazegen.walls import Cell, label

TRUTH = {"true": True, "yes": True, "on": True, "1": True,
         "false": False, "no": False, "off": False, "0": False}
REQUIRED = "WIDTH", "HEIGHT", "ENTRY", "EXIT", "OUTPUT_FILE", "PERFECT"
_INTEGER = re.compile(rf"[+-]?[0-9]{{1,{MAX_DIGITS}}}")
# Word processors and some editors curl the quotes as they are typed.
_QUOTES = {'"': '"', "'": "'", "\u201c": "\u201d", "\u2018": "\u2019"}
_COMMENT = re.compile(r"\s#")
_FILLER = re.compile(r"^(MAZE|GEN|GENERATION|RANDOM|RNG|IS)_")
_OTHER_NAMES = {
    "WIDTH": ("COLUMNS", "COLS"), "HEIGHT": ("ROWS",),
    "ENTRY": ("START", "ENTRANCE"), "EXIT": ("END", "FINISH", "GOAL"),
    "OUTPUT_FILE": ("OUTPUT", "OUTFILE", "OUT_FILE", "OUTPUT_PATH"),
    "ALGORITHM": ("ALGO", "GENERATOR"), "MASK": ("SHAPE", "OUTLINE"),
    "TILING": ("GRID", "GRID_TYPE", "CELL_SHAPE"),
}
# These names look like misspelt keys, but other programs' configs really use
# them, so no correction is suggested.
_NO_MISTAKES = {"SPEED", "PATTERNS", "EXITS", "MARK"}


def read_value(key: str, text: str) -> Any:
    """Parse the text after a key's ``=``, including any quotes and comment.

    Raises:
        MazeError: The text is not a valid value for the key.
    """
    try:
        return KEYS[key](_bare(text))
    except MazeError as error:
        if re.search(rf"\s({'|'.join(KEYS)})=", text, re.IGNORECASE):
            raise MazeError("one KEY=VALUE at a time: paste several after "
                            "--set, with no quotes around them") from None
        raise MazeError(f"{key}: {error}") from None


def write_value(value: Any) -> str:
    """Return the text that ``read_value`` turns back into a value."""
    text = label(value) if isinstance(value, tuple) else str(value)
    if text[:1] in _QUOTES or _COMMENT.search(text):
        opening = next(mark for mark, end in _QUOTES.items()
                       if end not in text)
        return opening + text + _QUOTES[opening]
    return text


def intended_key(name: str) -> str | None:
    """Return the key that an unknown name was clearly meant to be, or None."""
    name = _FILLER.sub("", re.sub(r"[-. ]", "_", name[:40].upper()))
    for key, names in _OTHER_NAMES.items():
        if name in names:
            return key
    return None if name in _NO_MISTAKES else next((
        key for key in KEYS if name[:1] == key[0] and (
            sorted(name) == sorted(key) or abs(len(name) - len(key)) < 2
            and SequenceMatcher(None, name, key).ratio() >= 0.8)), None)


def read_integer(text: str) -> int:
    """Return the whole number in a text of ASCII digits.

    Raises:
        MazeError: The text is not a whole number, or has too many digits.
    """
    if not _INTEGER.fullmatch(text):
        limit = f" of at most {MAX_DIGITS} digits" * (len(text) > MAX_DIGITS)
        raise _expected(f"a whole number{limit}", text)
    return int(text)


def _bare(text: str) -> str:
    """Return a value without its quotes or its comment."""
    value = text.strip()
    if value[:1] not in _QUOTES:
        return _COMMENT.split(text, maxsplit=1)[0].strip()
    inside, closed, after = value[1:].partition(_QUOTES[value[0]])
    if not closed or after.strip()[:1] not in ("", "#"):
        raise MazeError(f"the quotes do not enclose {quoted(value)}")
    return inside.strip()


def _expected(what: str, text: str) -> MazeError:
    """Return the error for a value of the wrong kind."""
    return MazeError(
        f"expected {what}, not {quoted(text) if text else 'an empty value'}")


def _read_end(text: str) -> Cell | str:
    """Read ``x,y``, or a word such as auto."""
    if (word := text.lower().replace("center", "centre")) in end_words.WORDS:
        return word
    cell = parse_cell(text)
    if cell is None:
        raise _expected(f"a cell x,y or one of {', '.join(end_words.WORDS)}", text)
    return cell


def _read_truth(text: str) -> bool:
    """Read True or False, or a synonym such as yes or off."""
    if text.lower() not in TRUTH:
        raise _expected("True or False", text)
    return TRUTH[text.lower()]


def _read_path(text: str) -> str:
    """Read a file's name."""
    if not text or re.search(r"[\x00-\x1f\x7f]", text):
        raise _expected("a file name", text)
    if "\ufffd" in text:
        raise MazeError("the name is not in UTF-8: save the config as UTF-8")
    return os.path.expanduser(text)


def _read_optional_integer(text: str) -> int | None:
    """Read a whole number, or None."""
    return None if text.lower() in ("", "none") else read_integer(text)


def _read_pattern(text: str) -> str | None:
    """Read None, a pattern's name or text, or the path of a pattern file."""
    return None if text.lower() == "none" else _read_path(text or "42")


def _read_mask(text: str) -> str | None:
    """Read None, a shape's name, or a path."""
    if _is_off(text):
        return None
    return text.lower() if text.lower() in SHAPES else _read_path(text)


def _read_difficulty(text: str) -> str | None:
    """Read None, or a level."""
    if _is_off(text):
        return None
    if text.lower() not in LEVELS:
        raise _expected("easy, medium, hard or tricky", text)
    return text.lower()


def _is_off(text: str) -> bool:
    """Tell whether a value is empty, None, or a word for false."""
    return text.lower() in ("", "none") or TRUTH.get(text.lower()) is False


def _read_algorithm(text: str) -> str:
    """Read an algorithm's name."""
    return canonical_name(text or DEFAULT_ALGORITHM)


# A parameter is read according to its type, unless it has its own reader.
_READERS: dict[object, Callable[[str], object]] = {
    int: read_integer, int | None: _read_optional_integer, bool: _read_truth,
    "entry": _read_end, "exit": _read_end, "algorithm": _read_algorithm,
    "pattern": _read_pattern, "mask": _read_mask,
    "difficulty": _read_difficulty,
    "rooms": lambda text: 0 if _is_off(text) else read_integer(text),
    "tiling": lambda text: SQUARE if _is_off(text) else as_tiling(text),
}
KEYS = {each.name.upper(): _READERS.get(each.name)
        or _READERS.get(each.type, str) for each in fields(Parameters)}
KEYS["OUTPUT_FILE"] = _read_path
DEFAULTS = {each.name.upper(): each.default for each in fields(Parameters)}

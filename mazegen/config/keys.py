"""The keys of a config, and how each one's value is read and written."""

import os
import re
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from mazegen import bonuses
from mazegen.arguments import MAX_DIGITS
from mazegen.config.decoding import parse_cell
from mazegen.config.names import DEFAULT_STEMS, stem
from mazegen.errors import MazeError, quoted
from mazegen.spec import DEFAULT_ALGORITHM, WORDS, Parameters
from mazegen.walls import Cell, label

TRUTH = {"true": True, "yes": True, "on": True, "1": True,
         "false": False, "no": False, "off": False, "0": False}
REQUIRED = "WIDTH", "HEIGHT", "ENTRY", "EXIT", "OUTPUT_FILE", "PERFECT"
_INTEGER = re.compile(rf"[+-]?[0-9]{{1,{MAX_DIGITS}}}")
# Word processors and some editors curl the quotes as they are typed.
_QUOTES = {'"': '"', "'": "'", "\u201c": "\u201d", "\u2018": "\u2019"}
_COMMENT = re.compile(r"\s#")


def read_value(key: str, text: str) -> Any:
    """Parse the text after a key's ``=``, including any quotes and comment.

    Raises:
        MazeError: The text is not a valid value for the key.
    """
    try:
        return KEYS[key](_bare(text))
    except MazeError as error:
        # The value may have a further key in it, as in "20 HEIGHT=15".
        if re.search(rf"\s({'|'.join(KEYS)})=", text, re.IGNORECASE):
            raise MazeError("one KEY=VALUE at a time: paste several after "
                            "--set, with no quotes around them") from None
        raise MazeError(f"{key}: {error}") from None


def write_value(value: Any) -> str:
    """Return the text that ``read_value`` turns back into a value."""
    text = label(value) if isinstance(value, tuple) else str(value)
    if text[:1] in _QUOTES or _COMMENT.search(text):
        for opening, closing in _QUOTES.items():
            if closing not in text:
                return opening + text + closing
    return text


def read_integer(text: str) -> int:
    """Return the whole number in a text of ASCII digits.

    Raises:
        MazeError: The text is not a whole number, or has too many digits.
    """
    if not _INTEGER.fullmatch(text):
        if len(text) > MAX_DIGITS:
            raise expected(f"a whole number of at most {MAX_DIGITS} digits",
                           text)
        raise expected("a whole number", text)
    return int(text)


def _bare(text: str) -> str:
    """Return a value without its quotes or its comment."""
    value = text.strip()
    if value[:1] not in _QUOTES:
        return _COMMENT.split(text, maxsplit=1)[0].strip()
    inside, closing, after = value[1:].partition(_QUOTES[value[0]])
    after = after.strip()
    if not closing or (after and not after.startswith("#")):
        raise MazeError(f"the quotes do not enclose {quoted(value)}")
    return inside.strip()


def expected(what: str, text: str) -> MazeError:
    """Return the error for a value of the wrong kind."""
    return MazeError(
        f"expected {what}, not {quoted(text) if text else 'an empty value'}")


def _read_end(text: str) -> Cell | str:
    """Read ``x,y``, or a word such as auto."""
    word = text.lower().replace("center", "centre")
    if word in WORDS:
        return word
    cell = parse_cell(text)
    if cell is None:
        raise expected(f"a cell x,y or one of {', '.join(WORDS)}", text)
    return cell


def _read_truth(text: str) -> bool:
    """Read True or False, or a synonym such as yes or off."""
    if text.lower() not in TRUTH:
        raise expected("True or False", text)
    return TRUTH[text.lower()]


def read_path(text: str) -> str:
    """Read a file's name."""
    if not text or re.search(r"[\x00-\x1f\x7f]", text):
        raise expected("a file name", text)
    if "\ufffd" in text:
        raise MazeError("the name is not in UTF-8: save the config as UTF-8")
    return os.path.expanduser(text)


def _read_optional_integer(text: str) -> int | None:
    """Read a whole number, or None."""
    return None if text.lower() in ("", "none") else read_integer(text)


def _read_pattern(text: str) -> str | None:
    """Read "42" or None. Any other text names a pattern of the bonus."""
    if text == "" or TRUTH.get(text.lower()):
        return "42"
    if is_off(text):
        return None
    return read_path(text)


def is_off(text: str) -> bool:
    """Tell whether a value is empty, None, or a word for false."""
    return text.lower() in ("", "none") or TRUTH.get(text.lower()) is False


def _read_algorithm(text: str) -> str:
    """Read an algorithm's name."""
    if text == "" or stem(text) in DEFAULT_STEMS:
        return DEFAULT_ALGORITHM
    return bonuses.algorithm_table.canonical_name(text)


KEYS: dict[str, Callable[[str], object]] = {
    "WIDTH": read_integer,
    "HEIGHT": read_integer,
    "ENTRY": _read_end,
    "EXIT": _read_end,
    "PERFECT": _read_truth,
    "SEED": _read_optional_integer,
    "ALGORITHM": _read_algorithm,
    "PATTERN": _read_pattern,
    "MASK": lambda text: bonuses.bonus_keys.read_outline(text),
    "DIFFICULTY": lambda text: bonuses.bonus_keys.read_difficulty(text),
    "ARCADE": _read_truth,
    "TUNNELS": read_integer,
    "TILING": lambda text: bonuses.bonus_keys.read_tiling(text),
    "LOOPS": _read_optional_integer,
    "ROOMS": lambda text: bonuses.bonus_keys.read_rooms(text),
    "MUD": lambda text: bonuses.bonus_keys.read_mud(text),
    "OUTPUT_FILE": read_path,
}
"""Each key, and the function that reads its value."""

DEFAULTS = {each.name.upper(): each.default for each in fields(Parameters)}
"""The keys that are arguments of ``MazeGenerator``, with their defaults."""

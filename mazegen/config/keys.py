"""The keys of a config, and how each one's value is read."""

import os
import re
from collections.abc import Callable

from mazegen.arguments import MAX_DIGITS
from mazegen.errors import MazeError, quoted
from mazegen.walls import Cell

TRUTH = {"true": True, "yes": True, "on": True, "1": True,
         "false": False, "no": False, "off": False, "0": False}
# Word processors and some editors curl the quotes as they are typed.
QUOTES = {'"': '"', "'": "'", "\u201c": "\u201d", "\u2018": "\u2019"}
COMMENT = re.compile(r"\s#")
_INTEGER = re.compile(r"[+-]?[0-9]+")
_PAIR = re.compile(r"([+-]?[0-9]{1,18})\s*,\s*([+-]?[0-9]{1,18})")


def read_integer(text: str) -> int:
    """Read a whole number."""
    if len(text.lstrip("+-")) > MAX_DIGITS:
        raise expected(f"a whole number of at most {MAX_DIGITS} digits", text)
    if not _INTEGER.fullmatch(text):
        raise expected("a whole number", text)
    return int(text)


def read_optional_integer(text: str) -> int | None:
    """Read a whole number, or None."""
    return None if text.lower() in ("", "none") else read_integer(text)


def read_cell(text: str) -> Cell:
    """Read ``x,y``, ``(x, y)`` or ``[x, y]``."""
    inside = text[1:-1] if text[:1] + text[-1:] in ("()", "[]") else text
    pair = _PAIR.fullmatch(inside.strip())
    if not pair:
        raise expected("a cell x,y", text)
    return int(pair[1]), int(pair[2])


def read_truth(text: str) -> bool:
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


KEYS: dict[str, Callable[[str], object]] = {
    "WIDTH": read_integer,
    "HEIGHT": read_integer,
    "ENTRY": read_cell,
    "EXIT": read_cell,
    "PERFECT": read_truth,
    "SEED": read_optional_integer,
    "OUTPUT_FILE": read_path,
}
"""Each key, and the function that reads its value or raises ``MazeError``."""

REQUIRED = "WIDTH", "HEIGHT", "ENTRY", "EXIT", "OUTPUT_FILE", "PERFECT"

BONUS_KEYS = ("ALGORITHM", "PATTERN", "MASK", "DIFFICULTY", "ARCADE",
              "TUNNELS", "TILING", "LOOPS", "ROOMS", "MUD")
"""To ignore one of these would give another maze than the config asks for."""


def bare(text: str) -> str:
    """Return a value without its quotes or its comment."""
    value = text.strip()
    if value[:1] not in QUOTES:
        return COMMENT.split(text, maxsplit=1)[0].strip()
    inside, closing, after = value[1:].partition(QUOTES[value[0]])
    after = after.strip()
    if not closing or (after and not after.startswith("#")):
        raise MazeError(f"the quotes do not enclose {quoted(value)}")
    return inside.strip()


def expected(what: str, text: str) -> MazeError:
    """Return the error for a value of the wrong kind."""
    found = quoted(text) if text else "an empty value"
    return MazeError(f"expected {what}, not {found}")

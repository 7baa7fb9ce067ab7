"""The config file: one ``KEY=VALUE`` a line, as people really write it."""

import os
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from mazegen.algorithms import DEFAULT_ALGORITHM, canonical_name
from mazegen.arguments import MAX_DIGITS
from mazegen.errors import MazeError, quoted
from mazegen.files import read_file
from mazegen.generator import MazeGenerator
from mazegen.pattern import Picture, parse_picture
from mazegen.text import decode, parse_cell, split_lines
from mazegen.walls import Cell

MAX_BYTES = 2**20
_MOST_WARNINGS = 10
_INTEGER = re.compile(rf"[+-]?[0-9]{{1,{MAX_DIGITS}}}")
# Word processors and some editors curl the quotes as they are typed.
_QUOTES = {'"': '"', "'": "'", "\u201c": "\u201d", "\u2018": "\u2019"}
_TRUTH = {"true": True, "yes": True, "on": True, "1": True,
          "false": False, "no": False, "off": False, "0": False}

Warn = Callable[[str], None]


class Config(NamedTuple):
    """What a config asks for, and the files that said so."""

    generator: MazeGenerator
    output_file: str
    sources: tuple[str, ...]


class _Setting(NamedTuple):
    """A key's value, and the line that gave it."""

    value: Any
    line: int


def load_config(path: str, warn: Warn, seed: int | None = None) -> Config:
    """Read a config file; ``seed`` overrides its own."""
    return parse_config(read_file(path, MAX_BYTES), path, warn, seed)


def parse_config(data: str | bytes, path: str, warn: Warn,
                 seed: int | None = None) -> Config:
    """Read a config's contents; ``path`` is where a pattern is looked for."""
    settings = _read_settings(decode(data, path), path, warn)
    if missing := [key for key in _REQUIRED if key not in settings]:
        plural = "s" if len(missing) > 1 else ""
        raise MazeError(f"{path}: missing key{plural} {', '.join(missing)}")

    values = {key.lower(): setting.value for key, setting in settings.items()}
    output_file = values.pop("output_file")
    if seed is not None:
        values["seed"] = seed
    sources = [path]
    try:
        if values.get("pattern") not in (None, "42"):
            sources.append(os.path.join(os.path.dirname(path),
                                        values["pattern"]))
            values["pattern"] = _load_picture(sources[-1])
        return Config(MazeGenerator(**values), output_file, tuple(sources))
    except MazeError as error:
        at_fault = settings.get((error.argument or "").upper())
        where = f"{path}, line {at_fault.line}" if at_fault else path
        raise MazeError(f"{where}: {error}", error.argument) from None


def _load_picture(path: str) -> Picture:
    """Read the picture in a pattern file."""
    try:
        text = decode(read_file(path, MAX_BYTES), path)
    except MazeError as error:
        raise MazeError(str(error), "pattern") from None
    return parse_picture(split_lines(text), path)


def _read_settings(text: str, path: str, warn: Warn) -> dict[str, _Setting]:
    """Return the value of each known key."""
    settings: dict[str, _Setting] = {}
    unknown = 0
    for number, line in enumerate(map(str.strip, split_lines(text)), 1):
        if not line or line.startswith("#"):
            continue
        where = f"{path}, line {number}"
        name, equals, rest = line.partition("=")
        key = name.strip().upper()
        if not equals or not key or "#" in key:
            raise MazeError(f"{where}: expected KEY=VALUE, not {quoted(line)}")
        if key not in _READERS:
            unknown += 1
            if unknown <= _MOST_WARNINGS:
                warn(f"{where}: {_unknown_key(name.strip())}")
            continue
        try:
            value = _READERS[key](_bare_value(rest))
        except MazeError as error:
            raise MazeError(f"{where}: {key}: {error}") from None
        earlier = settings.setdefault(key, _Setting(value, number))
        if earlier.value != value:
            raise MazeError(f"{path}: {key} has two different values, on "
                            f"line {earlier.line} and line {number}")
    if unknown > _MOST_WARNINGS:
        warn(f"{path}: {unknown - _MOST_WARNINGS} more unknown keys")
    return settings


def _unknown_key(name: str) -> str:
    """Return the warning for a key, with the nearest known one."""
    from difflib import get_close_matches  # Only a mistake pays for this.

    nearest = get_close_matches(name[:40].upper(), _READERS, n=1)
    hint = f"; did you mean {nearest[0]}?" if nearest else ""
    return f"unknown key {quoted(name)} is ignored{hint}"


def _bare_value(rest: str) -> str:
    """Return what follows ``=``, without its quotes or its comment."""
    value = rest.strip()
    if value[:1] not in _QUOTES:
        return re.split(r"\s#", rest, maxsplit=1)[0].strip()
    inside, closed, after = value[1:].partition(_QUOTES[value[0]])
    if not closed or after.strip()[:1] not in ("", "#"):
        raise MazeError(f"the quotes do not enclose {quoted(value)}")
    return inside.strip()


def _expected(what: str, text: str) -> MazeError:
    """Return the error for a value of the wrong kind."""
    return MazeError(
        f"expected {what}, not {quoted(text) if text else 'an empty value'}")


def read_integer(text: str) -> int:
    """Read a whole number, in ASCII digits only."""
    if not _INTEGER.fullmatch(text):
        limit = f" of at most {MAX_DIGITS} digits" * (len(text) > MAX_DIGITS)
        raise _expected(f"a whole number{limit}", text)
    return int(text)


def _read_cell(text: str) -> Cell:
    """Read ``x,y``."""
    cell = parse_cell(text)
    if cell is None:
        raise _expected("a cell x,y", text)
    return cell


def _read_truth(text: str) -> bool:
    """Read True or False, or another word for one."""
    if text.lower() not in _TRUTH:
        raise _expected("True or False", text)
    return _TRUTH[text.lower()]


def _read_path(text: str) -> str:
    """Read a file's name."""
    if not text or re.search(r"[\x00-\x1f\x7f]", text):
        raise _expected("a file name", text)
    if "\ufffd" in text:
        raise MazeError("the name is not in UTF-8: save the config as UTF-8")
    return os.path.expanduser(text)


def _read_seed(text: str) -> int | None:
    """Read a seed, or None for a random one."""
    return None if text.lower() in ("", "none") else read_integer(text)


def _read_pattern(text: str) -> str | None:
    """Read "42", None, or the path of a picture."""
    return None if text.lower() == "none" else _read_path(text or "42")


def _read_algorithm(text: str) -> str:
    """Read an algorithm's name."""
    return canonical_name(text or DEFAULT_ALGORITHM)


_REQUIRED: dict[str, Callable[[str], object]] = {
    "WIDTH": read_integer,
    "HEIGHT": read_integer,
    "ENTRY": _read_cell,
    "EXIT": _read_cell,
    "OUTPUT_FILE": _read_path,
    "PERFECT": _read_truth,
}
_READERS = _REQUIRED | {
    "SEED": _read_seed,
    "ALGORITHM": _read_algorithm,
    "PATTERN": _read_pattern,
}

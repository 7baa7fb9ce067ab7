"""Reading a config file, which has one ``KEY=VALUE`` on each line."""

import re
from collections.abc import (
    Callable, Container, Iterable, Iterator, Mapping, Sequence,
)
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from mazegen import bonuses
from mazegen.config.decoding import decode, split_lines
from mazegen.config.hints import intended_key
from mazegen.config.keys import DEFAULTS, KEYS, REQUIRED, read_value
from mazegen.config.overrides import Overrides
from mazegen.errors import MazeError, quoted
from mazegen.files import read_file
from mazegen.walls import Cell, label

MAX_BYTES = 2**20
_MOST_WARNINGS = 10

Warn = Callable[[str], None]
_Made = TypeVar("_Made")


class _Setting(NamedTuple):
    """A key, its value, and where it was given."""

    key: str
    value: Any
    place: str


class Assignments(NamedTuple):
    """Some ``KEY=VALUE`` words, and the name of their place for messages."""

    place: str
    words: Sequence[str]


class Settings(NamedTuple):
    """Everything that a config file and ``--set`` ask for together.

    Attributes:
        values: The value of each key that was given.
        path: The config's own name.
        overrides: The values from the file and from ``--set``, kept apart.
        places: For each key, the line or the option that gave its value.
    """

    values: dict[str, Any]
    path: str
    overrides: Overrides
    places: Mapping[str, str]

    def passed_to(self, make: Callable[..., _Made]) -> _Made:
        """Call ``make`` with the maze's keys; errors name their line."""
        arguments = {key.lower(): value for key, value in self.values.items()
                     if key in DEFAULTS}
        with _naming_the_line(self.places, self.path):
            return make(**arguments)


def read_settings(path: str, warn: Warn, more: Sequence[Assignments] = (),
                  data: str | bytes | None = None) -> Settings:
    """Read a config, and let the words in ``more`` override its keys.

    The file at ``path`` is read unless ``data`` gives its contents.
    """
    if data is None:
        data = read_file(path, MAX_BYTES)
    in_file = _parse_text(decode(data, path), path, warn)
    given = {}
    for place, words in more:
        lines = [(place, word) for word in words]
        for setting in _parse_lines(lines, place, None):
            given[setting.key] = setting
    settings = in_file | given
    missing = [key for key in REQUIRED if key not in settings]
    if missing:
        noun = "keys" if len(missing) > 1 else "key"
        raise MazeError(f"{path}: missing {noun} {', '.join(missing)}")
    values = _values_of(settings)
    places = {key: setting.place for key, setting in settings.items()}
    _move_ends_inside(values, given, warn)
    has_own_pattern = values.get("PATTERN") not in (None, "42")
    if has_own_pattern or values.get("MASK") or values.get("ARCADE"):
        with _naming_the_line(places, path):
            bonuses.bonus_keys.complete(values, places, path, warn)
    overrides = Overrides(_values_of(in_file), _values_of(given))
    return Settings(values, path, overrides, places)


def _values_of(settings: dict[str, _Setting]) -> dict[str, Any]:
    """Return the value of each key."""
    return {key: setting.value for key, setting in settings.items()}


def _parse_text(text: str, path: str, warn: Warn) -> dict[str, _Setting]:
    """Return the setting of each known key in the text of a config."""
    lines = []
    for number, line in enumerate(split_lines(text), 1):
        line = line.strip()
        if line and not line.startswith("#"):
            lines.append((f"{path}, line {number}", line))
    settings: dict[str, _Setting] = {}
    for setting in _parse_lines(lines, path, warn):
        earlier = settings.setdefault(setting.key, setting)
        if earlier.value != setting.value:
            first = earlier.place.removeprefix(f"{path}, ")
            second = setting.place.removeprefix(f"{path}, ")
            raise MazeError(f"{path}: {setting.key} has two different values, "
                            f"on {first} and {second}")
    return settings


def _move_ends_inside(values: dict[str, Any], given: Container[str],
                      warn: Warn) -> None:
    """Move the config's ends inside a maze that ``--set`` made smaller."""
    width, height = values["WIDTH"], values["HEIGHT"]
    if width < 1 or height < 1:  # The generator will refuse this size.
        return
    for key, other_key in ("ENTRY", "EXIT"), ("EXIT", "ENTRY"):
        end = values[key]
        if key in given or isinstance(end, str):
            continue
        x, y = end
        if "WIDTH" in given:
            x = min(x, width - 1)
        if "HEIGHT" in given:
            y = min(y, height - 1)
        moved = x, y
        if moved == end:
            continue
        if "TILING" in values and bonuses.bonus_keys.has_cell(values, end):
            continue
        if moved == values[other_key]:
            moved = _beside(moved, width, height)
        warn(f"the {key.lower()} {label(end)} is outside a maze of "
             f"{width}x{height}, so it moves to {label(moved)}")
        values[key] = moved


def _beside(cell: Cell, width: int, height: int) -> Cell:
    """Return a neighbour of a cell, or the cell itself if it has none."""
    x, y = cell
    for other in (x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1):
        if 0 <= other[0] < width and 0 <= other[1] < height:
            return other
    return cell


@contextmanager
def _naming_the_line(places: Mapping[str, str], path: str) -> Iterator[None]:
    """Prefix a ``MazeError`` with the line or option that set its argument."""
    try:
        yield
    except MazeError as error:
        key = (error.argument or "").upper()
        message = f"{places.get(key, path)}: {error}"
        if error.hint:
            message += f": {error.hint}"
        raise MazeError(message, error.argument) from None


def _parse_lines(lines: Iterable[tuple[str, str]], source: str,
                 warn: Warn | None) -> Iterator[_Setting]:
    """Yield the setting of each (place, line) whose key is known.

    An unknown key is a warning, or an error if ``warn`` is None.
    """
    unknown = 0
    for place, line in lines:
        name, text = _split_line(line, place)
        key = name.upper()
        if key in KEYS:
            try:
                value = read_value(key, text)
            except MazeError as error:
                raise MazeError(f"{place}: {error}") from None
            yield _Setting(key, value, place)
        else:
            unknown += 1
            if unknown <= _MOST_WARNINGS:
                _report_unknown(name, place, warn)
    if warn and unknown > _MOST_WARNINGS:
        warn(f"{source}: {unknown - _MOST_WARNINGS} more unknown keys")


def _split_line(line: str, place: str) -> tuple[str, str]:
    """Return what stands before and after the first ``=`` of a line."""
    name, equals, text = line.partition("=")
    name = name.strip()
    if not equals or not name or "#" in name:
        message = f"{place}: expected KEY=VALUE, not {quoted(line)}"
        if re.fullmatch("[0-9a-fA-F]{3,}", line):
            message += " (a maze file goes after --load)"
        raise MazeError(message)
    return name, text


def _report_unknown(name: str, place: str, warn: Warn | None) -> None:
    """Warn of an unknown key, or raise ``MazeError`` if ``warn`` is None."""
    fault = f"{place}: unknown key {quoted(name)}"
    meant = intended_key(name)
    if warn and meant:
        warn(f"{fault} is ignored; did you mean {meant}?")
    elif warn:
        warn(f"{fault} is ignored")
    elif meant:
        raise MazeError(f"{fault}; did you mean {meant}?")
    else:
        raise MazeError(f"{fault}; the keys are {', '.join(KEYS)}")

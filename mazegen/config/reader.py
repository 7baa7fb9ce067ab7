"""Reading a config file, which has one ``KEY=VALUE`` on each line."""

import os
import re
from collections.abc import (
    Callable, Container, Iterable, Iterator, Mapping, Sequence,
)
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, TypeVar

from gfx.bonus.books.book_lines import BookLine
from mazegen import arguments
from mazegen.bonus.masks.bitmap_files import read_mask, read_pattern
from mazegen.bonus.masks.image_masks import PREFIXES
from mazegen.bonus.masks.shapes import SHAPES
from mazegen.bonus.patterns.lettering import PREFIX
from mazegen.bonus.tilings.tiling_table import geometry_of
from mazegen.config.decoding import decode, split_lines
from mazegen.config.keys import KEYS, REQUIRED, TRUTH, intended_key, read_value
from mazegen.config.overrides import NOT_FOR_ARCADE, Overrides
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


class Settings(NamedTuple):
    """Everything that a config file and ``--set`` ask for together.

    Attributes:
        arguments: The keyword arguments for ``MazeGenerator``.
        output_file: Where the maze is to be written.
        path: The config's own name.
        overrides: The values from the file and from ``--set``, kept apart.
        places: For each key, the line or the option that gave its value.
    """

    arguments: dict[str, Any]
    output_file: str
    path: str
    overrides: Overrides
    places: Mapping[str, str]

    def passed_to(self, make: Callable[..., _Made]) -> _Made:
        """Call ``make`` with the arguments; errors name the config's line."""
        with _naming_the_line(self.places, self.path):
            return make(**self.arguments)


def read_settings(path: str, warn: Warn, assignments: Sequence[str] = (),
                  data: str | bytes | None = None,
                  line: BookLine = BookLine("", [])) -> Settings:
    """Read a config, and let the words of ``--set`` override its keys.

    The file at ``path`` is read unless ``data`` gives its contents. The words
    of ``line`` override both the config and ``--set``.
    """
    text = decode(read_file(path, MAX_BYTES) if data is None else data, path)
    lines = ((f"{path}, line {number}", line) for number, line
             in enumerate(map(str.strip, split_lines(text)), 1)
             if line and not line.startswith("#"))
    in_file: dict[str, _Setting] = {}
    for setting in _parse_lines(lines, path, warn):
        earlier = in_file.setdefault(setting.key, setting)
        if earlier.value != setting.value:
            first, second = (each.place.removeprefix(f"{path}, ")
                             for each in (earlier, setting))
            raise MazeError(f"{path}: {setting.key} has two different values, "
                            f"on {first} and {second}")
    given = {setting.key: setting
             for place, words in (("--set", assignments), line)
             for setting in _parse_lines(((place, word) for word in words),
                                         place, None)}
    settings = in_file | given
    if missing := [key for key in REQUIRED if key not in settings]:
        plural = "s" if len(missing) > 1 else ""
        raise MazeError(f"{path}: missing key{plural} {', '.join(missing)}")
    _move_ends_inside(settings, given, warn)
    places = {key: setting.place for key, setting in settings.items()}
    values = {key.lower(): setting.value for key, setting in settings.items()}
    for key in NOT_FOR_ARCADE:
        if values.get("arcade") and values.get(key.lower()):
            warn(f"{places[key]}: {key} plays no part in an arcade board")
    with _naming_the_line(places, path):
        _load_files(values, os.path.dirname(path))
    output_file = values.pop("output_file")
    return Settings(values, output_file, path, Overrides(*(
        {key: setting.value for key, setting in source.items()}
        for source in (in_file, given))), places)


def _move_ends_inside(settings: dict[str, _Setting], given: Container[str],
                      warn: Warn) -> None:
    """Move the entry and exit inside a maze that ``--set`` made smaller."""
    sides = [settings[key].value for key in ("WIDTH", "HEIGHT")]
    for key, other in ("ENTRY", "EXIT"), ("EXIT", "ENTRY"):
        end = settings[key].value
        if key in given or isinstance(end, str) or min(sides) < 1:
            continue
        x, y = (min(at, side - 1) if name in given else at
                for at, side, name in zip(end, sides, ("WIDTH", "HEIGHT")))
        if (x, y) != end and not _is_cell(end, settings):
            if (x, y) == settings[other].value:
                x, y = (x - 1, y) if x else (x, y - 1) if y else (
                    (1, 0) if sides[0] > 1 else (0, min(1, sides[1] - 1)))
            warn(f"the {key.lower()} {label(end)} is outside a maze of "
                 f"{sides[0]}x{sides[1]}, so it moves to {label((x, y))}")
            settings[key] = settings[key]._replace(value=(x, y))


def _is_cell(cell: Cell, settings: dict[str, _Setting]) -> bool:
    """Tell whether the tiling has a cell, as rings do beyond their width."""
    with suppress(KeyError, MazeError):
        width, height = (arguments.side(key, settings[key].value)
                         for key in ("WIDTH", "HEIGHT"))
        return cell in geometry_of(settings["TILING"].value, width, height)
    return False


def _load_files(values: dict[str, Any], folder: str) -> None:
    """Replace the file names in ``values`` with the files' pictures."""
    if (word := values.get("pattern")) not in (None, "42"):
        if word.lower() in TRUTH:
            values["pattern"] = "42" if TRUTH[word.lower()] else None
        elif not word.lower().startswith(PREFIX):
            values["pattern"] = read_pattern(os.path.join(folder, word))
    if (word := values.get("mask")) and word not in SHAPES:
        choice = next(filter(word.lower().startswith, PREFIXES), "")
        name = os.path.expanduser(word[len(choice):].lstrip())
        values["mask"] = read_mask(os.path.join(folder, name), choice)


@contextmanager
def _naming_the_line(places: Mapping[str, str], path: str) -> Iterator[None]:
    """Prefix a ``MazeError`` with the line or option that set its argument."""
    try:
        yield
    except MazeError as error:
        place = places.get((error.argument or "").upper(), path)
        raise MazeError(f"{place}: {error}"
                        + (error.hint and f": {error.hint}"),
                        error.argument) from None


def _parse_lines(lines: Iterable[tuple[str, str]], source: str,
                 warn: Warn | None) -> Iterator[_Setting]:
    """Yield the setting of each (place, line) whose key is known.

    An unknown key is a warning, or an error if ``warn`` is None.
    """
    unknown = 0
    for place, line in lines:
        name, equals, rest = line.partition("=")
        key = name.strip().upper()
        if not equals or not key or "#" in key:
            is_hex = re.fullmatch("[0-9a-fA-F]{3,}", line) is not None
            raise MazeError(f"{place}: expected KEY=VALUE, not {quoted(line)}"
                            + " (a maze file goes after --load)" * is_hex)
        if key in KEYS:
            try:
                yield _Setting(key, read_value(key, rest), place)
            except MazeError as error:
                raise MazeError(f"{place}: {error}") from None
        elif (unknown := unknown + 1) <= _MOST_WARNINGS:
            meant = intended_key(key)
            fault = f"{place}: unknown key {quoted(name.strip())}"
            hint = f"; did you mean {meant}?" if meant else ""
            if not warn:
                raise MazeError(
                    fault + (hint or f"; the keys are {', '.join(KEYS)}"))
            warn(f"{fault} is ignored{hint}")
    if warn and unknown > _MOST_WARNINGS:
        warn(f"{source}: {unknown - _MOST_WARNINGS} more unknown keys")

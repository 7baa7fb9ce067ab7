"""The config file: one ``KEY=VALUE`` a line, as people really write it."""

import os
import re
import shlex
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mazegen.decoding import decode, split_lines
from mazegen.errors import MazeError, quoted
from mazegen.formats.files import read_file
from mazegen.formats.pictures import read_mask, read_pattern
from mazegen.formats.settings import (
    KEYS, REQUIRED, TRUTH, intended_key, read_value, write_value,
)
from mazegen.generator import MazeGenerator
from mazegen.layout.lettering import PREFIX
from mazegen.layout.shapes import SHAPES
from mazegen.spec import MazeSpec

MAX_BYTES = 2**20
_MOST_WARNINGS = 10
_ALWAYS_STATED = "SEED", "ALGORITHM", "PERFECT"
_DEFAULTS = {name: key.default for name, key in KEYS.items()
             if key.default is not REQUIRED}

Warn = Callable[[str], None]


class Config(NamedTuple):
    """What a config asks for, and the files that said so."""

    generator: MazeGenerator
    output_file: str
    sources: tuple[str, ...]


class Overrides(NamedTuple):
    """The values in a config file, and those that ``--set`` gave instead."""

    in_file: Mapping[str, object] = {}
    given: Mapping[str, object] = {}

    def line(self, spec: MazeSpec) -> str:
        """Return the words that make a maze again, pasted after ``--set``.

        Args:
            spec: The maze's spec.
        """
        values = {**self.given, **{
            key: getattr(spec, key.lower()) for key in
            (*_ALWAYS_STATED, "WIDTH", "HEIGHT", "ENTRY", "EXIT",
             "DIFFICULTY")}}
        in_file = {**_DEFAULTS, **self.in_file}
        changed = [key for key in KEYS if key in values and key not in
                   _ALWAYS_STATED and values[key] != in_file.get(key)]
        return " ".join(f"{key}={shlex.quote(write_value(values[key]))}"
                        for key in (*_ALWAYS_STATED, *changed))


class _Setting(NamedTuple):
    """A key, its value, and where it was given."""

    key: str
    value: Any
    place: str


def load_config(path: str, warn: Warn, seed: int | None = None) -> Config:
    """Read a config file; ``seed`` overrides its own.

    Args:
        path: The config's name. Files that it names are relative to it.
        warn: Is given each warning.
        seed: Overrides the config's, unless it is None.

    Returns:
        The generator, the output file's name, and the files that were read.

    Raises:
        MazeError: A file cannot be read, or a setting is wrong.
    """
    return parse_config(read_file(path, MAX_BYTES), path, warn, seed)


def parse_config(data: str | bytes, path: str, warn: Warn,
                 seed: int | None = None) -> Config:
    """Read a config's contents.

    Args:
        data: The config's contents.
        path: The config's name. Files that it names are relative to it.
        warn: Is given each warning.
        seed: Overrides the config's, unless it is None.

    Returns:
        The generator, the output file's name, and the files that were read.

    Raises:
        MazeError: A file cannot be read, or a setting is wrong.
    """
    return read_config(path, warn, [] if seed is None else [f"SEED={seed}"],
                       data)[0]


def read_config(path: str, warn: Warn, assignments: Sequence[str],
                data: str | bytes | None = None) -> tuple[Config, Overrides]:
    """Read a config, with the ``KEY=VALUE`` words of ``--set`` over it.

    Args:
        path: The config's name. Files that it names are relative to it.
        warn: Is given each warning.
        assignments: The words after ``--set``. The last for a key wins.
        data: The config's contents; None to read them from ``path``.

    Returns:
        What the config asks for, and how that differs from its file.

    Raises:
        MazeError: A file cannot be read, or a setting is wrong.
    """
    text = decode(read_file(path, MAX_BYTES) if data is None else data, path)
    lines = ((f"{path}, line {number}", line) for number, line
             in enumerate(map(str.strip, split_lines(text)), 1)
             if line and not line.startswith("#"))
    in_file: dict[str, _Setting] = {}
    for setting in _read_settings(lines, path, warn):
        earlier = in_file.setdefault(setting.key, setting)
        if earlier.value != setting.value:
            first, second = (each.place.removeprefix(f"{path}, ")
                             for each in (earlier, setting))
            raise MazeError(f"{path}: {setting.key} has two different values, "
                            f"on {first} and {second}")
    given = {setting.key: setting for setting in _read_settings(
        (("--set", each) for each in assignments), "--set", warn)}
    return _config(in_file | given, path), Overrides(*(
        {key: setting.value for key, setting in settings.items()}
        for settings in (in_file, given)))


def _config(settings: dict[str, _Setting], path: str) -> Config:
    """Check the settings together, and load the files that they name."""
    if missing := [key for key in KEYS
                   if key not in settings and key not in _DEFAULTS]:
        plural = "s" if len(missing) > 1 else ""
        raise MazeError(f"{path}: missing key{plural} {', '.join(missing)}")
    values = {key.lower(): setting.value for key, setting in settings.items()}
    output_file = values.pop("output_file")
    sources, folder = [path], os.path.dirname(path)
    try:
        if (word := values.get("pattern")) not in (None, "42"):
            # Releases before 1.1 read any such word as the name of a file.
            is_file = os.path.isfile(file := os.path.join(folder, word))
            if word.lower() in TRUTH and not is_file:
                values["pattern"] = "42" if TRUTH[word.lower()] else None
            elif is_file or not word.lower().startswith(PREFIX):
                sources.append(file)
                values["pattern"] = read_pattern(file)
        if values.get("mask") not in (None, *SHAPES):
            sources.append(os.path.join(folder, values["mask"]))
            values["mask"] = read_mask(sources[-1])
        return Config(MazeGenerator(**values), output_file, tuple(sources))
    except MazeError as error:
        at_fault = settings.get((error.argument or "").upper())
        raise MazeError(f"{at_fault.place if at_fault else path}: {error}"
                        + (error.hint and f": {error.hint}"),
                        error.argument) from None


def _read_settings(lines: Iterable[tuple[str, str]], source: str,
                   warn: Warn) -> Iterator[_Setting]:
    """Yield the setting of each (place, line) whose key is known."""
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
            warn(f"{place}: unknown key {quoted(name.strip())} is ignored"
                 + (f"; did you mean {meant}?" if meant else ""))
    if unknown > _MOST_WARNINGS:
        warn(f"{source}: {unknown - _MOST_WARNINGS} more unknown keys")

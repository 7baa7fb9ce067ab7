"""Reading a config with all its keys, and the words of ``--set``."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from mazegen.bonus import files
from mazegen.bonus.config import keys
from mazegen.bonus.config.hints import intended_key
from mazegen.bonus.config.overrides import Overrides
from mazegen.config import reader as plain
from mazegen.config.decoding import decode
from mazegen.config.reader import MAX_BYTES, Warn
from mazegen.errors import MazeError, quoted
from mazegen.walls import Cell, label

_FURTHER_KEY = re.compile(rf"\s({'|'.join(keys.KEYS)})=", re.IGNORECASE)


class Assignments(NamedTuple):
    """Some ``KEY=VALUE`` words, and the name of their place for messages."""

    place: str
    words: Sequence[str]


class ConfigReader(plain.Config):
    """What a config file and ``--set`` ask for together.

    Attributes:
        overrides: The values from the file and from ``--set``, kept apart.
    """

    keys = keys.KEYS
    generator: Any

    def __init__(self, path: str, warn: Warn, make: Callable[..., Any],
                 assignments: Sequence[str] = (), data: bytes | None = None,
                 line: Assignments | None = None) -> None:
        """Read a config, and let some words override its keys.

        Args:
            path: The config's path. Pattern and mask files are relative to it.
            warn: A callback that receives each warning.
            make: What makes the generator, given its arguments.
            assignments: The ``KEY=VALUE`` words after ``--set``. If a key is
                repeated, its last value is used.
            data: The config's contents; None to read them from ``path``.
            line: A line of ``--each``, whose words override all others.

        Raises:
            MazeError: A file cannot be read, or a setting is wrong.
        """
        self._make, self._data = make, data
        self._more = [Assignments("--set", assignments)]
        if line:
            self._more.append(line)
        super().__init__(path, warn)

    def _read(self) -> None:
        """Read the values of the file, and then those of the words."""
        if self._data is None:
            self._data = files.read_file(self.path, MAX_BYTES)
        self._read_lines(decode(self._data, self.path))
        given = {}
        for place, words in self._more:
            for word in words:
                name, text = self._split(word, place)
                key = self._known(name, place)
                given[key] = self._parse(key, text, place)
                self._places[key] = place
        self.overrides = Overrides(self.values, given)
        self.values = self.values | given

    def _known(self, name: str, place: str) -> str:
        """Return the key that a word names. An unknown one is an error."""
        if name.upper() in self.keys:
            return name.upper()
        fault = f"{place}: unknown key {quoted(name)}"
        if meant := intended_key(name):
            raise MazeError(f"{fault}; did you mean {meant}?")
        raise MazeError(f"{fault}; the keys are {', '.join(self.keys)}")

    def _split(self, line: str, place: str) -> tuple[str, str]:
        """Split a line. If it is a row of a maze, say what to do instead."""
        try:
            return super()._split(line, place)
        except MazeError as error:
            if not re.fullmatch("[0-9a-fA-F]{3,}", line):
                raise
            raise MazeError(f"{error} (a maze file goes after --load)"
                            ) from None

    def _parse(self, key: str, text: str, place: str) -> Any:
        """Read a value. If it holds further keys, say what to do instead."""
        try:
            return super()._parse(key, text, place)
        except MazeError:
            if not _FURTHER_KEY.search(text):
                raise
            raise MazeError(f"{place}: one KEY=VALUE at a time: paste several "
                            "after --set, with no quotes around them"
                            ) from None

    def _intended_key(self, name: str) -> str | None:
        """Return the key that a name was meant to be, also by its sense."""
        return intended_key(name)

    def _make_generator(self) -> Any:
        """Read the files that the values name, and make their generator."""
        self._move_ends_inside()
        keys.complete(self.values, self._places, self.path, self._warn)
        arguments = {key.lower(): value for key, value in self.values.items()
                     if key in keys.DEFAULTS}
        return self._make(**arguments)

    def _move_ends_inside(self) -> None:
        """Move the config's ends inside a maze that ``--set`` made smaller."""
        values, given = self.values, self.overrides.given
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
            if "TILING" in values and keys.has_cell(values, end):
                continue
            if moved == values[other_key]:
                moved = _beside(moved, width, height)
            self._warn(f"the {key.lower()} {label(end)} is outside a maze of "
                       f"{width}x{height}, so it moves to {label(moved)}")
            values[key] = moved


def _beside(cell: Cell, width: int, height: int) -> Cell:
    """Return a neighbour of a cell, or the cell itself if it has none."""
    x, y = cell
    for other in (x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1):
        if 0 <= other[0] < width and 0 <= other[1] < height:
            return other
    return cell

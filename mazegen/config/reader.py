"""Reading a config file, which has one ``KEY=VALUE`` on each line."""

import inspect
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

from mazegen.config.decoding import decode
from mazegen.config.keys import BONUS_KEYS, KEYS, REQUIRED, bare
from mazegen.errors import MazeError, quoted
from mazegen.files import as_maze_error, check_target, read_file, write_file
from mazegen.generated_maze import GeneratedMaze
from mazegen.maze_generator import MazeGenerator

MAX_BYTES = 2**20
_MOST_WARNINGS = 10

Warn = Callable[[str], None]


class Config:
    """What a config file asks for.

    Attributes:
        path: The config's own name.
        values: The value of each key that it has, such as ``values["WIDTH"]``.
        generator: The generator of its mazes.
    """

    keys = KEYS

    def __init__(self, path: str, warn: Warn) -> None:
        """Read a config. ``warn`` is a callback that receives each warning.

        Raises:
            MazeError: The file cannot be read, or a setting is wrong.
        """
        self.path = path
        self.values: dict[str, Any] = {}
        self._warn = warn
        self._places: dict[str, str] = {}  # This has the line of each key.
        self._unknown_keys = 0
        self._read()
        missing = [key for key in REQUIRED if key not in self.values]
        if missing:
            noun = "keys" if len(missing) > 1 else "key"
            raise MazeError(f"{path}: missing {noun} {', '.join(missing)}")
        with self._naming_the_line():
            self.generator = self._make_generator()

    def check_output(self) -> None:
        """Raise ``MazeError`` if ``OUTPUT_FILE`` must not be written."""
        output = self.values["OUTPUT_FILE"]
        with as_maze_error("write", output):
            check_target(output)
            if os.path.isfile(output) and os.path.isfile(self.path):
                if os.path.samefile(output, self.path):
                    raise OSError(f"that would overwrite {self.path}, which "
                                  "this run reads or writes")

    def save(self, maze: GeneratedMaze) -> None:
        """Write a maze to ``OUTPUT_FILE``, or raise ``MazeError``."""
        self.check_output()
        write_file(self.values["OUTPUT_FILE"], maze.to_text().encode())

    def line_of(self, maze: GeneratedMaze) -> str:
        """Return the line that tells the user how a maze was made."""
        return (f"SEED={maze.seed} ALGORITHM={maze.algorithm} "
                f"PERFECT={maze.perfect}")

    def _read(self) -> None:
        """Read the values of the file."""
        self._read_lines(decode(read_file(self.path, MAX_BYTES), self.path))

    def _read_lines(self, text: str) -> None:
        """Read the value on each line that is neither empty nor a comment."""
        for number, line in enumerate(text.split("\n"), 1):
            line = line.strip()
            if line and not line.startswith("#"):
                self._read_line(line, f"{self.path}, line {number}")
        if self._unknown_keys > _MOST_WARNINGS:
            more = self._unknown_keys - _MOST_WARNINGS
            self._warn(f"{self.path}: {more} more unknown keys")

    def _read_line(self, line: str, place: str) -> None:
        """Read one ``KEY=VALUE``. ``place`` names the line in messages."""
        name, text = self._split(line, place)
        key = name.upper()
        if key not in self.keys:
            self._skip_unknown(name, place)
            return
        value = self._parse(key, text, place)
        if key not in self.values:
            self.values[key] = value
            self._places[key] = place
        elif value != self.values[key]:
            first = self._places[key].removeprefix(f"{self.path}, ")
            second = place.removeprefix(f"{self.path}, ")
            raise MazeError(f"{self.path}: {key} has two different values, on "
                            f"{first} and {second}")

    def _split(self, line: str, place: str) -> tuple[str, str]:
        """Return what stands before and after the first ``=`` of a line."""
        name, equals, text = line.partition("=")
        name = name.strip()
        if not equals or not name or "#" in name:
            raise MazeError(f"{place}: expected KEY=VALUE, not {quoted(line)}")
        return name, text

    def _parse(self, key: str, text: str, place: str) -> Any:
        """Return the value in the text after a key's ``=``."""
        read = self.keys[key]
        try:
            return read(bare(text))
        except MazeError as error:
            raise MazeError(f"{place}: {key}: {error}") from None

    def _skip_unknown(self, name: str, place: str) -> None:
        """Warn of an unknown key, but refuse one that would change a maze."""
        if name.upper() in BONUS_KEYS:
            raise MazeError(f"{place}: this program has no bonus, so remove "
                            f"the key {name}")
        self._unknown_keys += 1
        if self._unknown_keys <= _MOST_WARNINGS:
            message = f"{place}: unknown key {quoted(name)} is ignored"
            if meant := self._intended_key(name):
                message += f"; did you mean {meant}?"
            self._warn(message)

    def _intended_key(self, name: str) -> str | None:
        """Return the key that a misspelt name was meant to be, or None."""
        matches = get_close_matches(name[:40].upper(), self.keys, cutoff=0.8)
        return matches[0] if matches else None

    def _make_generator(self) -> MazeGenerator:
        """Pass each key that is a parameter of the generator on to it."""
        parameters = inspect.signature(MazeGenerator).parameters
        arguments = {key.lower(): value for key, value in self.values.items()
                     if key.lower() in parameters}
        return MazeGenerator(**arguments)

    @contextmanager
    def _naming_the_line(self) -> Iterator[None]:
        """Start a ``MazeError`` with the line that gave its argument."""
        try:
            yield
        except MazeError as error:
            key = (error.argument or "").upper()
            message = f"{self._places.get(key, self.path)}: {error}"
            if error.hint:
                message += f": {error.hint}"
            raise MazeError(message, error.argument) from None

"""Reading a config file and making the generator that it describes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from gfx.bonus.books.book_lines import BookLine
from mazegen.bonus.ends.end_words import End
from mazegen.bonus.tilings.tiling_builder import builder_for
from mazegen.config.keys import read_value
from mazegen.config.overrides import Overrides, lacks_own_pattern
from mazegen.config.reader import Warn, read_settings
from mazegen.errors import MazeError
from mazegen.generator import MazeGenerator
from mazegen.pattern import least_room
from mazegen.spec import MazeSpec
from mazegen.walls import MAX_SIDE

_MOST_CELLS_TRIED = 1_000_000


class Config(NamedTuple):
    """What a config asks for.

    Attributes:
        generator: The generator of its mazes.
        output_file: Where the maze is to be written.
        overrides: The values from the file and from ``--set``, kept apart.
    """

    generator: MazeGenerator
    output_file: str
    overrides: Overrides


def read_config(path: str, warn: Warn, assignments: Sequence[str] = (),
                data: str | bytes | None = None,
                line: BookLine = BookLine("", [])) -> Config:
    """Return what a config asks for, once ``--set`` has overridden its keys.

    Args:
        path: The config's path. Pattern and mask files are relative to it.
        warn: A callback that receives each warning.
        assignments: The ``KEY=VALUE`` words after ``--set``. If a key is
            repeated, its last value is used.
        data: The config's contents; None to read them from ``path``.
        line: A line from ``read_book``, whose words override all others.

    Raises:
        MazeError: A file cannot be read, or a setting is wrong.
    """
    settings = read_settings(path, warn, assignments, data, line)
    return Config(settings.passed_to(_generator), settings.output_file,
                  settings.overrides)


def _generator(**arguments: Any) -> MazeGenerator:
    """Make a generator, but refuse to leave out words or a pattern file."""
    generator = MazeGenerator(**arguments)
    if lacks_own_pattern(spec := generator.spec, generator.notes):
        raise MazeError(
            f"the pattern does not fit {'the mask at' if spec.mask else 'in'} "
            f"{spec.width}x{spec.height}: it needs {_room_needed(spec)}",
            "pattern")
    return generator


def _room_needed(spec: MazeSpec) -> str:
    """Say how large a maze must be for a pattern that does not fit in it.

    The mask, the ends and a board's centre all matter, so this tries ever
    larger mazes until the pattern fits.
    """
    assert spec.pattern
    least = least_room(spec.pattern)
    width, height = max(spec.width, least[0]), max(spec.height, least[1])
    while (max(width, height) <= MAX_SIDE
           and width * height <= _MOST_CELLS_TRIED):
        with suppress(MazeError):
            larger = replace(spec, width=width, height=height)
            if builder_for(larger).plan.pattern:
                return f"a larger maze, such as WIDTH={width} HEIGHT={height}"
        step = 1 + min(width, height) // 20
        width, height = width + step, height + step
    return "a block of %dx%d free cells" % least


def read_ends(assignments: Sequence[str]) -> tuple[End | None, End | None]:
    """Return the entry and the exit after ``--set``; None for one not given.

    Raises:
        MazeError: A value is not an end.
    """
    values = {key.strip().upper(): value for key, _, value
              in (word.partition("=") for word in assignments)}
    entry, exit = (read_value(key, values[key]) if key in values else None
                   for key in ("ENTRY", "EXIT"))
    return entry, exit

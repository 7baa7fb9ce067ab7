"""Reading a config file and making the generator that it describes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mazegen import bonuses
from mazegen.config.overrides import Overrides
from mazegen.config.reader import Assignments, Warn, read_settings
from mazegen.generator import MazeGenerator
from mazegen.pattern import FORTY_TWO


class Config(NamedTuple):
    """What a config asks for.

    Attributes:
        generator: The generator of its mazes.
        values: The value of each key that was given, such as OUTPUT_FILE.
        overrides: The values from the file and from ``--set``, kept apart.
    """

    generator: MazeGenerator
    values: dict[str, Any]
    overrides: Overrides


def read_config(path: str, warn: Warn, assignments: Sequence[str] = (),
                data: str | bytes | None = None,
                line: Assignments | None = None) -> Config:
    """Return what a config asks for, once ``--set`` has overridden its keys.

    Args:
        path: The config's path. Pattern and mask files are relative to it.
        warn: A callback that receives each warning.
        assignments: The ``KEY=VALUE`` words after ``--set``. If a key is
            repeated, its last value is used.
        data: The config's contents; None to read them from ``path``.
        line: A line of ``--each``, whose words override all others.

    Raises:
        MazeError: A file cannot be read, or a setting is wrong.
    """
    more = [Assignments("--set", assignments)]
    if line:
        more.append(line)
    settings = read_settings(path, warn, more, data)
    generator = settings.passed_to(_generator)
    return Config(generator, settings.values, settings.overrides)


def _generator(**arguments: Any) -> MazeGenerator:
    """Make a generator, but refuse to leave out words or a pattern file."""
    generator = MazeGenerator(**arguments)
    if generator.spec.pattern not in (None, FORTY_TWO):
        bonuses.sizing.check_fits(generator.spec, generator.notes)
    return generator

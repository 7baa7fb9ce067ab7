"""Reading a config file and making the generator that it describes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mazegen.errors import MazeError
from mazegen.generator import MazeGenerator
from mazegen.layout.ends import End
from mazegen.layout.plan import lacks_own_pattern, room_needed
from mazegen.settings.book import BookLine, read_book
from mazegen.settings.keys import read_integer, read_value
from mazegen.settings.reader import MAX_BYTES, Overrides, Warn, read_settings

__all__ = [
    "MAX_BYTES", "BookLine", "Config", "Overrides", "load_config",
    "parse_config", "read_book", "read_config", "read_ends", "read_integer",
]


class Config(NamedTuple):
    """A config's generator, its output file, and the files that were read."""

    generator: MazeGenerator
    output_file: str
    sources: tuple[str, ...]


def load_config(path: str, warn: Warn, seed: int | None = None) -> Config:
    """Read a config file and make its generator.

    Args:
        path: The config's path. Pattern and mask files are relative to it.
        warn: A callback that receives each warning.
        seed: A seed to use instead of the config's seed, or None.

    Returns:
        The generator, the output file's name, and the files that were read.

    Raises:
        MazeError: A file cannot be read, or a setting is wrong.
    """
    return read_config(path, warn, _seed_words(seed))[0]


def parse_config(data: str | bytes, path: str, warn: Warn,
                 seed: int | None = None) -> Config:
    """Parse the contents of a config file and make its generator.

    Args:
        data: The config's contents.
        path: The config's path. Pattern and mask files are relative to it.
        warn: A callback that receives each warning.
        seed: A seed to use instead of the config's seed, or None.

    Returns:
        The generator, the output file's name, and the files that were read.

    Raises:
        MazeError: A file cannot be read, or a setting is wrong.
    """
    return read_config(path, warn, _seed_words(seed), data)[0]


def read_config(path: str, warn: Warn, assignments: Sequence[str],
                data: str | bytes | None = None,
                line: BookLine = BookLine("", [])) -> tuple[Config, Overrides]:
    """Read a config, and override its keys with the values from ``--set``.

    Args:
        path: The config's path. Pattern and mask files are relative to it.
        warn: A callback that receives each warning.
        assignments: The ``KEY=VALUE`` words after ``--set``. If a key is
            repeated, its last value is used.
        data: The config's contents; None to read them from ``path``.
        line: A line from ``read_book``, whose words override all others.

    Returns:
        The ``Config``, and an ``Overrides`` that holds the values from the
        file and the values from ``--set``.

    Raises:
        MazeError: A file cannot be read, or a setting is wrong.
    """
    settings = read_settings(path, warn, assignments, data, line)
    return Config(settings.passed_to(_generator), settings.output_file,
                  settings.sources), settings.overrides


def _generator(**arguments: Any) -> MazeGenerator:
    """Make a generator, but refuse to leave out words or a pattern file."""
    generator = MazeGenerator(**arguments)
    if lacks_own_pattern(spec := generator.spec, generator.notes):
        raise MazeError(
            f"the pattern does not fit {'the mask at' if spec.mask else 'in'} "
            f"{spec.width}x{spec.height}: it needs {room_needed(spec)}",
            "pattern")
    return generator


def _seed_words(seed: int | None) -> list[str]:
    """Return the ``--set`` words that set a seed; an empty list for None."""
    return [] if seed is None else [f"SEED={seed}"]


def read_ends(assignments: Sequence[str]) -> tuple[End | None, End | None]:
    """Read the words of ``--set`` that go with a maze file.

    Args:
        assignments: Words such as ``ENTRY=3,4``. The last for a key wins.

    Returns:
        The entry and the exit. Each is None if no word gives it.

    Raises:
        MazeError: A value is not an end.
    """
    values = {key.strip().upper(): value for key, _, value
              in (word.partition("=") for word in assignments)}
    entry, exit = (read_value(key, values[key]) if key in values else None
                   for key in ("ENTRY", "EXIT"))
    return entry, exit

"""From a config file to the generator that it describes."""

from collections.abc import Sequence
from typing import NamedTuple

from mazegen.generator import MazeGenerator
from mazegen.settings.keys import read_integer
from mazegen.settings.reader import Overrides, Warn, read_settings

__all__ = [
    "Config", "Overrides", "load_config", "parse_config", "read_config",
    "read_integer",
]


class Config(NamedTuple):
    """A config's generator, its output file, and the files that were read."""

    generator: MazeGenerator
    output_file: str
    sources: tuple[str, ...]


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
    return read_config(path, warn, _seed_words(seed))[0]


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
    return read_config(path, warn, _seed_words(seed), data)[0]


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
    settings = read_settings(path, warn, assignments, data)
    return Config(settings.passed_to(MazeGenerator), settings.output_file,
                  settings.sources), settings.overrides


def _seed_words(seed: int | None) -> list[str]:
    """Return the words for ``--set`` that choose a seed, if there is one."""
    return [] if seed is None else [f"SEED={seed}"]

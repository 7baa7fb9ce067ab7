"""The config of a run of the command, with all its keys and ``--set``."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mazegen.bonus import files
from mazegen.bonus.config.reader import Assignments, ConfigReader
from mazegen.bonus.library.generator import MazeGenerator
from mazegen.bonus.patterns.sizing import check_fits
from mazegen.config.reader import Warn
from mazegen.generated_maze import GeneratedMaze
from mazegen.pattern import FORTY_TWO


class Config(ConfigReader):
    """A config whose mazes are written to its ``OUTPUT_FILE``."""

    generator: MazeGenerator

    def __init__(self, path: str, warn: Warn, assignments: Sequence[str] = (),
                 data: bytes | None = None,
                 line: Assignments | None = None) -> None:
        """Read a config. ``ConfigReader`` explains the arguments."""
        super().__init__(path, warn, _generator, assignments, data, line)

    def check_output(self) -> None:
        """Raise ``MazeError`` if ``OUTPUT_FILE`` must not be written."""
        files.check_targets([self.values["OUTPUT_FILE"]])

    def save(self, maze: GeneratedMaze) -> None:
        """Write a maze to ``OUTPUT_FILE``, which may also be a pipe."""
        files.write_file(self.values["OUTPUT_FILE"], maze.to_text().encode())

    def line_of(self, maze: GeneratedMaze) -> str:
        """Return the words for ``--set`` that make a maze again."""
        spec = replace(self.generator.spec, seed=maze.seed)
        return self.overrides.line(spec, self.generator.notes)


def _generator(**arguments: Any) -> MazeGenerator:
    """Make a generator, but refuse to leave out words or a pattern file."""
    generator = MazeGenerator(**arguments)
    if generator.spec.pattern not in (None, FORTY_TWO):
        check_fits(generator.spec, generator.notes)
    return generator

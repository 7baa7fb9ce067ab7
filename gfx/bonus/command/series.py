"""The mazes that a config, ``--set``, ``--each`` and ``--count`` ask for."""

from argparse import Namespace
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from gfx import bonuses
from gfx.bonus.books.book_lines import read_book
from gfx.bonus.command.more_options import (
    MOST_MAZES, export_choices, page_options,
)
from gfx.bonus.export.formats import PDF, format_for
from gfx.bonus.export.page import ExportOptions, Page
from gfx.cli.options import assignments
from gfx.controller.document import Document, MazeFile
from gfx.system import console
from mazegen import MazeError, MazeGenerator, MazeSpec
from mazegen.bonus.tilings.tiling_table import geometry_for
from mazegen.config.loading import read_config
from mazegen.config.overrides import shell_word
from mazegen.config.reader import MAX_BYTES, Assignments
from mazegen.files import read_file
from mazegen.progress import Progress


class _Chapter(NamedTuple):
    """What one line of ``--each`` asks for. Without it, there is one."""

    spec: MazeSpec
    file: MazeFile
    values: dict[str, Any]
    has_own_seed: bool
    choices: dict[str, Any]
    option_words: list[str]


class Series:
    """Makes the mazes of one run, one after another.

    Attributes:
        first: The cells of the first maze.
        sizes: The number of cells in every maze.
        file: The first maze's file.
        values: The values of the first maze's keys.
    """

    def __init__(self, options: Namespace, exports: ExportOptions) -> None:
        """Read and check every setting, or raise ``MazeError``."""
        self._options, self._count = options, options.count or 1
        self._exports = exports
        lines = ([Assignments("", [])] if options.each is None
                 else read_book(options.each))
        if len(lines) * self._count > MOST_MAZES:
            raise MazeError(f"{options.each} asks for "
                            f"{len(lines) * self._count} mazes, and the limit "
                            f"is {MOST_MAZES}")
        self._config = read_file(options.config, MAX_BYTES)
        self._warn_once = cache(console.warn)
        self._made = 0
        self._generator, first = self._read(lines[0])
        self._chapters = [first, *(self._read(line)[1] for line in lines[1:])]
        self.first = geometry_for(first.spec)
        self.sizes = [geometry_for(each.spec).size
                      for each in self._chapters] * self._count
        self.file, self.values = first.file, first.values
        self._used_seeds = {each.spec.seed for each in self._chapters
                            if each.has_own_seed}
        self._next_seed: int | None = None

    def generate(self, progress: Progress) -> tuple[Document, Page]:
        """Return the next maze, for the screen and for the exports."""
        number, within = divmod(self._made, self._count)
        spec, file, _, has_own_seed, choices, _ = self._chapters[number]
        if number and not within:
            # The lines without a seed go on from one another's seeds.
            if not has_own_seed and self._next_seed is not None:
                spec = replace(spec, seed=self._next_seed)
            self._generator = MazeGenerator.from_spec(spec)
        maze = self._generator.generate(progress)
        if not has_own_seed:
            while maze.seed in self._used_seeds:
                maze = self._generator.generate(progress)
            self._next_seed = self._generator.spec.seed
        document = Document.of(maze, self._generator)
        self._used_seeds.add(maze.seed)
        self._made += 1
        return document, Page(document.maze, document.spec,
                              file.line_of(document), number, choices)

    def line_of(self, page: Page) -> str:
        """Return the line of ``--each`` that makes a page again."""
        options = self._chapters[page.chapter].option_words
        return " ".join([page.line, *options])

    def _read(self, line: Assignments) -> tuple[MazeGenerator, _Chapter]:
        """Check one line, and warn about it."""
        options = self._options

        def warn(message: str) -> None:
            if message.startswith((options.config, "--set")):
                self._warn_once(message)
            else:
                console.warn(_at(line.place, message))

        try:
            own, words = page_options(line.words)
            generator, values, overrides = read_config(
                options.config, warn, assignments(options), self._config,
                line._replace(words=words))
            choices = export_choices(own)
            exports = self._exports._replace(**choices)
            cells = geometry_for(generator.spec)
            for path in options.export:
                chosen = format_for(path, cells, exports)
                if chosen is PDF and "title" in choices:
                    bonuses.sheets.Sheets(exports, 1)  # It checks the title.
        except MazeError as error:
            raise MazeError(_at(line.place, str(error))) from None
        for note in generator.notes:
            warn(note)
        keys = {word.partition("=")[0].strip().upper() for word in words}
        file = MazeFile(values["OUTPUT_FILE"], overrides=overrides)
        return generator, _Chapter(
            generator.spec, file, values, "SEED" in keys, choices,
            [f"--{name}={shell_word(str(value))}"
             for name, value in vars(own).items() if value is not None])


def _at(place: str, message: str) -> str:
    """Start a message with the line that it is about, unless it does so."""
    return message if message.startswith(place) else f"{place}: {message}"

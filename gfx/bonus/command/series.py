"""The mazes that a config, ``--set``, ``--each`` and ``--count`` ask for."""

from argparse import Namespace
from dataclasses import replace
from typing import NamedTuple

from gfx.bonus.command.book_lines import BookLine, read_book
from gfx.bonus.command.line_options import as_typed, split_line
from gfx.bonus.command.more_options import (
    MOST_MAZES, export_choices, idle_options,
)
from gfx.bonus.command.values import assignments
from gfx.bonus.controller.document import Document, MazeFile
from gfx.bonus.export.formats import format_for
from gfx.bonus.export.page import Chapter, ExportOptions, Page
from gfx.system import console
from mazegen import MazeError, MazeGenerator, MazeSpec
from mazegen.bonus.config.loading import Config
from mazegen.bonus.config.reader import Assignments
from mazegen.bonus.files import read_file
from mazegen.bonus.tilings.tiling_table import geometry_for
from mazegen.config.reader import MAX_BYTES
from mazegen.progress import Progress


class _Order(NamedTuple):
    """The mazes that one line of ``--each`` asks for."""

    spec: MazeSpec
    file: MazeFile
    config: Config
    has_own_seed: bool
    chapter: Chapter


class Series:
    """Makes the mazes of one run, one after another.

    Attributes:
        first: The cells of the first maze.
        sizes: The number of cells in every maze.
        chapters: The chapter of every maze.
        word_pages: The lines that ask for a page of words, and for no maze.
        file: The first maze's file.
        config: The settings of the first maze.
    """

    def __init__(self, options: Namespace, exports: ExportOptions) -> None:
        """Read and check every setting, or raise ``MazeError``."""
        self._options, self._count = options, options.count or 1
        self._exports = exports
        lines = ([BookLine("", "")] if options.each is None
                 else read_book(options.each))
        self._data = read_file(options.config, MAX_BYTES)
        self._made = 0
        self._generator: MazeGenerator
        self._orders: list[_Order] = []
        self.word_pages: list[Chapter] = []
        self._check_limits(lines)
        for number, line in enumerate(lines):
            try:
                self._read(number, line)
            except MazeError as error:
                raise MazeError(_at(line.place, str(error))) from None
        if not self._orders:
            raise MazeError(f"{options.each} has no line that asks for a "
                            "maze, such as WIDTH=20 HEIGHT=15")
        first = self._orders[0]
        self.first = geometry_for(first.spec)
        orders = [each for each in self._orders for _ in range(self._count)]
        self.sizes = [geometry_for(each.spec).size for each in orders]
        self.chapters = [each.chapter for each in orders]
        self.file, self.config = first.file, first.config
        self._used_seeds = {each.spec.seed for each in self._orders
                            if each.has_own_seed}
        self._next_seed: int | None = None

    def generate(self, progress: Progress) -> tuple[Document, Page]:
        """Return the next maze, for the screen and for the exports."""
        number, within = divmod(self._made, self._count)
        spec, file, _, has_own_seed, chapter = self._orders[number]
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
                              file.line_of(document), chapter)

    def _check_limits(self, lines: list[BookLine]) -> None:
        """Refuse lines that ask for too much, before they are all parsed."""
        pages = sum(1 for line in lines if line.is_page)
        mazes = (len(lines) - pages) * self._count
        for count, name in (mazes, "mazes"), (pages, "pages of words"):
            if count > MOST_MAZES:
                raise MazeError(f"{self._options.each} asks for {count} "
                                f"{name}, and the limit is {MOST_MAZES}")

    def _read(self, number: int, line: BookLine) -> None:
        """Check one line, warn about it, and note what it asks for."""
        options = self._options

        def warn(message: str) -> None:
            # A warning about the config is given once, not for every line.
            if message.startswith((options.config, "--set")):
                self._exports.warn(message)
            else:
                console.warn(_at(line.place, message))

        own, words = split_line(line.words)
        for warning in idle_options(own, options):
            self._exports.warn(f"{options.each}: {warning}")
        chapter = Chapter(number, line.place, export_choices(own),
                          as_typed(own))
        if own.page:
            self.word_pages.append(chapter)
            return
        config = Config(options.config, warn, assignments(options), self._data,
                        Assignments(line.place, words))
        generator = config.generator
        for path in options.export:
            format_for(path, geometry_for(generator.spec),
                       self._exports._replace(**chapter.choices))
        for note in generator.notes:
            warn(note)
        if not self._orders:
            self._generator = generator
        keys = {word.partition("=")[0].strip().upper() for word in words}
        file = MazeFile(config.values["OUTPUT_FILE"],
                        overrides=config.overrides)
        self._orders.append(_Order(generator.spec, file, config,
                                   "SEED" in keys, chapter))


def _at(place: str, message: str) -> str:
    """Start a message with the line that it is about, unless it does so."""
    return message if message.startswith(place) else f"{place}: {message}"

"""Write the files that ``--export`` asks for: all of them, or none."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from unicodedata import normalize

from gfx.bonus.command.series import Series
from gfx.bonus.command.shown_solvers import ShownSolvers
from gfx.bonus.export.formats import PDF, format_for
from gfx.bonus.export.page import Chapter, ExportOptions, Page
from gfx.system import console
from mazegen import MazeError
from mazegen.bonus.files import Staging, check_targets
from mazegen.bonus.tilings.tiling import Tiling
from mazegen.progress import Progress, portion

_MOST_BOOKLET_CELLS = 10_000_000


class Batch:
    """The exports of one run."""

    def __init__(self, paths: Sequence[str], options: ExportOptions,
                 first: Tiling, sizes: Sequence[int], numbered: bool,
                 chapters: Sequence[Chapter] = (Chapter(),)) -> None:
        """Check that the formats can hold the mazes, before any work starts.

        Args:
            first: The cells of the first maze.
            sizes: The number of cells in each maze.
            numbered: Whether a file of one maze gets a number in its name.
            chapters: The chapter of each maze.

        Raises:
            MazeError: One of the files cannot be made.
        """
        self._report: list[str] = []
        self._options = options._replace(report=self._report.append)
        self._count, self._is_numbered = len(sizes), numbered
        # A file that is named twice, as a.svg and ./a.svg, is written once.
        different = {os.path.normpath(path): path for path in paths}
        self._formats = {path: format_for(path, first, options)
                         for path in different.values()}
        self._solvers = ShownSolvers(self._formats.values(), options)
        if self.has_book:
            from gfx.bonus.books import booklet
            booklet.check(chapters, options)
            if (total := sum(sizes)) > _MOST_BOOKLET_CELLS:
                raise MazeError(f"a PDF holds at most {_MOST_BOOKLET_CELLS:,} "
                                f"cells, and these mazes have {total:,}")

    @property
    def has_book(self) -> bool:
        """Whether a book will hold the mazes, in the order of their effort."""
        return PDF in self._formats.values()

    def check_names(self, *others: str) -> None:
        """Raise ``MazeError`` unless the exports and ``others`` can be made.

        Windows and macOS take names that differ only in case for one file.
        Such names are refused everywhere, so a command means the same there.
        """
        paths = [*others, *self._targets()]
        check_targets(paths)
        seen: dict[str, str] = {}
        for path in paths:
            real = os.path.realpath(path)
            # macOS also ignores whether an accent is a character of its own.
            other = seen.setdefault(normalize("NFD", real).lower(), path)
            if os.path.realpath(other) != real:
                raise MazeError(f"cannot write both {other} and {path}: where "
                                "case does not count, they are the same file")

    def _targets(self) -> Iterator[str]:
        """Yield the name of every file that is exported."""
        for path, chosen in self._formats.items():
            if chosen.holds_all:
                yield path
                continue
            for number in range(self._count):
                name = self._numbered(path, number)
                yield name
                if chosen.has_tileset:
                    from gfx.bonus.export import data
                    yield data.tileset_beside(name)

    def write(self, first: Page, series: Series | None = None) -> None:
        """Generate the remaining mazes, write every file, and print reports.

        ``first`` is the maze that already exists. ``series`` makes the others;
        it is None if the first maze was loaded from a file. A first maze that
        was generated goes to its output file together with the exports,
        because some exports are refused only when their mazes are known.

        Raises:
            MazeError: A file cannot be made. No existing file was changed.
        """
        with (_all_or_none() as staging,
              console.progress("Exporting") as progress):
            if series:
                staging.add(series.file.path, first.maze.to_text().encode())
            self._render(first, series, staging, progress)
        for line in self._report:
            console.show(line + "\n")

    def _render(self, first: Page, series: Series | None, staging: Staging,
                progress: Progress) -> None:
        """Make the contents of every file, and add them to ``staging``."""
        formats, count = self._formats.items(), self._count
        collections = [each for each in formats if each[1].holds_all]
        singles = [each for each in formats if each not in collections]
        # A file of all the mazes counts as one stage for each of them.
        done, total = 0, count * (1 + len(formats)) - 1
        if self._solvers.names:
            total += count

        def stage(length: int = 1) -> Progress:
            nonlocal done
            done += length
            return portion(progress, (done - length) / total, done / total)

        pages: Iterable[Page] = [first]
        if series and self.has_book:
            pages = self._in_book_order(first, series, stage)
        elif series:
            pages = self._as_they_are_made(first, series, stage)
        kept = []
        for number, page in enumerate(pages):
            if self._solvers.names:
                page = self._solvers.run_on(page, stage())
            if collections:
                # The searches take much memory, and a book needs only the way.
                kept.append(replace(page, searches=()))
            for path, chosen in singles:
                name = self._numbered(path, number)
                options = self._options._replace(path=name,
                                                 **page.chapter.choices)
                staging.add(name, chosen.render(page, options, stage()))
                if chosen.has_tileset:
                    from gfx.bonus.export import data
                    staging.add(data.tileset_beside(name), data.tileset(page))
        for path, chosen in collections:
            staging.add(path, chosen.render(kept, self._options, stage(count)))

    def _as_they_are_made(self, first: Page, series: Series,
                          stage: Callable[[], Progress]) -> Iterator[Page]:
        """Yield the mazes one by one, and say the line of each new one."""
        yield first
        for _ in range(self._count - 1):
            page = series.generate(stage())[1]
            console.say(page.book_line)
            yield page

    def _in_book_order(self, first: Page, series: Series,
                       stage: Callable[[], Progress]) -> list[Page]:
        """Return all the mazes in a book's order, and say their lines.

        Every other export numbers the mazes in this order too.
        """
        from gfx.bonus.books import booklet

        pages = [first]
        try:
            for _ in range(self._count - 1):
                pages.append(series.generate(stage())[1])
        finally:
            # Even if the book is never finished, these lines can make the
            # mazes that it has so far again.
            pages = booklet.in_order(pages)
            lines = [(page.chapter.number, page.book_line) for page in pages]
            lines += [(chapter.number, " ".join(chapter.option_words))
                      for chapter in series.word_pages]
            for _, line in sorted(lines, key=lambda pair: pair[0]):
                console.say(line)
        return pages

    def _numbered(self, path: str, number: int) -> str:
        """Turn ``maze.svg`` into ``maze-01.svg``, if there may be several."""
        if not self._is_numbered:
            return path
        stem, ending = os.path.splitext(path)
        return f"{stem}-{number + 1:0{max(2, len(str(self._count)))}}{ending}"


@contextmanager
def _all_or_none() -> Iterator[Staging]:
    """Yield a staging area, and commit its files if the block succeeds."""
    with closing(Staging()) as staging:
        try:
            yield staging
            staging.commit()
        except KeyboardInterrupt:
            if not staging.committed:
                console.warn("interrupted before the exports were written")
            raise

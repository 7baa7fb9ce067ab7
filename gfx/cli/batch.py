"""Write the files that ``--export`` asks for: all of them, or none."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

from gfx.export.formats import PDF, format_for
from gfx.export.page import ExportOptions, Page
from gfx.export.sheets import Sheets
from gfx.system import console
from mazegen import MazeError
from mazegen.base.progress import Progress, portion
from mazegen.disk.files import Staging
from mazegen.tilings.tiling import Tiling

_MOST_BOOKLET_CELLS = 10_000_000


class Batch:
    """The exports of one run."""

    def __init__(self, paths: Sequence[str], options: ExportOptions,
                 first: Tiling, sizes: Sequence[int], numbered: bool) -> None:
        """Check that the formats can hold the mazes, before any work starts.

        Args:
            first: The cells of the first maze.
            sizes: The number of cells in each maze.
            numbered: Whether a file of one maze gets a number in its name.

        Raises:
            MazeError: One of the files cannot be made.
        """
        self._options = options
        self._count, self._is_numbered = len(sizes), numbered
        # A file that is named twice, as a.svg and ./a.svg, is written once.
        different = {os.path.normpath(path): path for path in paths}
        self._formats = {path: format_for(path, first, options)
                         for path in different.values()}
        if self.sorts_pages:
            Sheets(options, len(sizes))  # This checks the title and paper.
            if (total := sum(sizes)) > _MOST_BOOKLET_CELLS:
                raise MazeError(f"a PDF holds at most {_MOST_BOOKLET_CELLS:,} "
                                f"cells, and these mazes have {total:,}")

    @property
    def sorts_pages(self) -> bool:
        """Whether a book will hold the mazes, in the order of their effort."""
        return PDF in self._formats.values()

    def targets(self) -> Iterator[str]:
        """Yield the name of every file that ``write`` will make."""
        for path, chosen in self._formats.items():
            if chosen.holds_all:
                yield path
                continue
            for number in range(self._count):
                name = self._numbered(path, number)
                yield name
                if chosen.companion:
                    yield chosen.companion.name_beside(name)

    def write(self, first: Page, following: Callable[[Progress], Page] | None,
              progress: Progress) -> None:
        """Generate the remaining mazes, and write every file.

        ``first`` is the maze that already exists. ``following`` generates the
        next maze; it is None if no more can be generated.

        Raises:
            MazeError: A file cannot be made. No existing file was changed.
        """
        formats, count = self._formats.items(), self._count
        booklets = [each for each in formats if each[1].holds_all]
        singles = [each for each in formats if each not in booklets]
        # A booklet counts as one stage for each of its mazes.
        done, total = 0, count * (1 + len(formats)) - 1

        def stage(length: int = 1) -> Progress:
            nonlocal done
            done += length
            return portion(progress, (done - length) / total, done / total)

        pages = []
        with _all_or_none() as staging:
            for number in range(count):
                page = following(stage()) if number and following else first
                pages += [page] if booklets else []
                for path, chosen in singles:
                    name = self._numbered(path, number)
                    options = self._options._replace(path=name, **page.choices)
                    staging.add(name, chosen.render(page, options, stage()))
                    if chosen.companion:
                        staging.add(chosen.companion.name_beside(name),
                                    chosen.companion.render(options))
            for path, chosen in booklets:
                staging.add(path,
                            chosen.render(pages, self._options, stage(count)))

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

"""Write the files that ``--export`` asks for: all of them, or none."""

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing, contextmanager

from gfx.export.booklet import check_title
from gfx.export.formats import format_for
from gfx.export.page import ExportOptions, Page
from gfx.system import console
from mazegen import MazeError, Progress, portion
from mazegen.files import Staging, check_writable

_MOST_BOOKLET_CELLS = 10_000_000


class Batch:
    """The exports of one run."""

    def __init__(self, paths: Sequence[str], options: ExportOptions,
                 count: int | None, size: tuple[int, int],
                 keep: Collection[str]) -> None:
        """Check that every file can be made, before any work starts.

        Args:
            count: The number of mazes. None means one maze, with no number
                added to the file names.
            size: The width and height of each maze.
            keep: Files that must not be overwritten.

        Raises:
            MazeError: One of the files cannot be made.
        """
        self._options, self._count, self._keep = options, count, keep
        self._formats = {path: format_for(path, *size, options.for_print)
                         for path in paths}
        for path, chosen in self._formats.items():
            names = [path]
            if chosen.is_booklet:
                check_title(options.title)
                most = _MOST_BOOKLET_CELLS // (size[0] * size[1])
                if (count or 1) > most:
                    raise MazeError(f"a PDF holds at most {most} mazes of "
                                    "%dx%d" % size)
            else:
                names = [self._numbered(path, n) for n in range(count or 1)]
            for name in names:
                check_writable(name, keep)

    def write(self, first: Page, following: Callable[[Progress], Page] | None,
              progress: Progress) -> None:
        """Generate the remaining mazes, and write every file.

        ``first`` is the maze that already exists. ``following`` generates the
        next maze; it is None if no more can be generated.

        Raises:
            MazeError: A file cannot be made. No existing file was changed.
        """
        formats, count = self._formats.items(), self._count or 1
        booklets = [each for each in formats if each[1].is_booklet]
        singles = [each for each in formats if each not in booklets]
        # A booklet counts as one stage for each of its mazes.
        done, total = 0, count * (1 + len(formats)) - 1

        def stage(length: int = 1) -> Progress:
            nonlocal done
            done += length
            return portion(progress, (done - length) / total, done / total)

        pages = []
        with _all_or_none(self._keep) as staging:
            for number in range(count):
                page = following(stage()) if number and following else first
                pages += [page] if booklets else []
                for path, chosen in singles:
                    name = self._numbered(path, number)
                    options = self._options._replace(path=name)
                    staging.add(name, chosen.render(page, options, stage()))
                    if chosen.companion:
                        ending, render = chosen.companion
                        staging.add(os.path.splitext(name)[0] + ending,
                                    render(options))
            for path, chosen in booklets:
                staging.add(path,
                            chosen.render(pages, self._options, stage(count)))

    def _numbered(self, path: str, number: int) -> str:
        """Turn ``maze.svg`` into ``maze-01.svg``, if a count was given."""
        if self._count is None:
            return path
        stem, ending = os.path.splitext(path)
        return f"{stem}-{number + 1:0{max(2, len(str(self._count)))}}{ending}"


@contextmanager
def _all_or_none(keep: Collection[str]) -> Iterator[Staging]:
    """Yield a staging area, and commit its files if the block succeeds."""
    with closing(Staging(keep)) as staging:
        try:
            yield staging
            staging.commit()
        except KeyboardInterrupt:
            if not staging.committed:
                console.warn("interrupted before the exports were written")
            raise

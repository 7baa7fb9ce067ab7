"""Running the solvers that the exported pictures show."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import mazegen
from gfx.bonus.export.formats import Format
from gfx.bonus.export.page import ExportOptions, Page
from mazegen.progress import Progress, portion


class ShownSolvers:
    """Runs each solver once for a maze, so that all its pictures agree.

    Attributes:
        names: The solvers that at least one picture shows.
    """

    def __init__(self, formats: Collection[Format],
                 options: ExportOptions) -> None:
        """Work out which solvers the formats need."""
        self._warn = options.warn
        has_print = any(each.is_printed for each in formats)
        self._prints_way = (has_print and options.show_path
                            and options.solvers_are_named)
        self.names: Sequence[str] = ()
        if any(each.shows_search for each in formats):
            self.names = options.solvers
            return
        if self._prints_way:
            self.names = options.solvers[-1:]
        if has_print and len(options.solvers) > 1:
            self._warn("only a .gif, or a .png without --print, shows a race")

    def run_on(self, page: Page, progress: Progress) -> Page:
        """Return a page with its searches, and with the way to print."""
        searches, count = [], len(self.names)
        for done, name in enumerate(self.names):
            searches.append(mazegen.solve(page.maze, name, progress=portion(
                progress, done / count, (done + 1) / count)))
        if not self._prints_way:
            return replace(page, searches=searches)
        last = searches[-1]
        if last.letters is None:
            which = f" of seed {page.spec.seed}" if page.spec else ""
            self._warn(f"{last.solver} finds no way through the maze{which}, "
                       "so it is printed without one")
        return replace(page, searches=searches, way=last.letters or "")

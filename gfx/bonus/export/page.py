"""What is exported, and how."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from gfx.bonus.export.paper import PAPERS
from gfx.bonus.scene.palette import Colours
from mazegen import Maze, MazeSpec

if TYPE_CHECKING:  # Only a run that shows a solver loads the solvers.
    from mazegen import Search


@dataclass(frozen=True)
class Chapter:
    """A line of ``--each``. A run without that option has one chapter.

    Attributes:
        number: Which line it is, counted from 0 and without the comments.
        place: The file's name and the line's number there, for messages.
        choices: The fields of ``ExportOptions`` that the line sets.
        option_words: The line's options, as they are typed.
    """

    number: int = 0
    place: str = ""
    choices: Mapping[str, Any] = field(default_factory=dict)
    option_words: Sequence[str] = ()


@dataclass(frozen=True)
class Page:
    """One maze to export.

    Attributes:
        maze: The maze, repaired for drawing if need be.
        spec: The settings that generated the maze; None if it was loaded.
        line: The ``--set`` text that reproduces the maze, if there is any.
        chapter: The line of ``--each`` that asked for it.
        searches: What each solver did, if a picture shows that.
        way: The steps to print in place of the shortest path, if any.
    """

    maze: Maze
    spec: MazeSpec | None
    line: str = ""
    chapter: Chapter = Chapter()
    searches: Sequence["Search"] = ()
    way: str | None = None

    @property
    def printed_maze(self) -> Maze:
        """The maze, with the way that a printed picture shows as its path."""
        if self.way is None:
            return self.maze
        return replace(self.maze, letters=self.way)

    @property
    def book_line(self) -> str:
        """The line of ``--each`` that makes this page again."""
        return " ".join([self.line, *self.chapter.option_words])


class ExportOptions(NamedTuple):
    """The user's choices.

    Attributes:
        show_path: Whether pictures include the path.
        colours: The colours for the formats that look like the window.
        for_print: Whether a PNG looks like the SVG instead of the window.
        wall_percent: The wall thickness as a percentage of a cell; None for
            the default.
        style: One of the printed styles; None for the tiling's own.
        start: The picture at a printed maze's entry, if any.
        finish: The picture at its exit.
        black: Whether print uses only black and grey ink.
        title: The heading of a PDF.
        text: The smaller words under it.
        solutions: The heading of its solutions; "" for the usual one.
        word_pages: The lines of ``--each`` that have ``--page``.
        font: The TrueType file for all these words; None for the default.
        paper: The width and the height of a PDF's pages, in points.
        per_page: The number of puzzles on each of them.
        gutter: The further margin at their binding, in points.
        plain: Whether they have no words but the user's.
        title_page: Whether the book has a title page, and a divider.
        blank_backs: Whether the back of each page of puzzles is empty.
        solvers: The solvers that pictures show. Two or more make a race.
        solvers_are_named: Whether ``--solver`` named them. If not, the solver
            is a plug-in's, and only a GIF shows it, after the generation.
        students: The plug-in files that a table of marks compares.
        path: The name of the file that is being made.
        warn: A callback that receives each warning.
        report: A callback that receives each line for stdout.
    """

    show_path: bool = False
    colours: Colours = Colours()
    for_print: bool = False
    wall_percent: int | None = None
    style: str | None = None
    start: str | None = None
    finish: str | None = None
    black: bool = False
    title: str = ""
    text: str = ""
    solutions: str = ""
    word_pages: Sequence[Chapter] = ()
    font: str | None = None
    paper: tuple[float, float] = PAPERS["a4"]
    per_page: int = 1
    gutter: float = 0
    plain: bool = False
    title_page: bool = False
    blank_backs: bool = False
    solvers: Sequence[str] = ()
    solvers_are_named: bool = False
    students: Sequence[str] = ()
    path: str = ""
    warn: Callable[[str], None] = lambda warning: None
    report: Callable[[str], None] = lambda line: None

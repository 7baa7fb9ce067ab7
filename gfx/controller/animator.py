"""The animations, and the comparison of the solvers."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import mazegen
from gfx.controller.dispatcher import Dispatcher
from gfx.controller.document import Document
from mazegen import MazeError, Progress, portion

# A first frame does not wait for the solvers or the animations.
if TYPE_CHECKING:
    from gfx.scene.playback import Act, Playback


class Figures(NamedTuple):
    """How one solver did; ``way`` is None if it found none."""

    solver: str
    cells: int
    visits: int
    way: int | None

    @classmethod
    def of(cls, search: "mazegen.Search") -> "Figures":
        """Return the figures of a search.

        Args:
            search: What the solver did.
        """
        return cls(search.solver, search.cells_visited, len(search.visited),
                   None if search.letters is None else len(search.letters))

    def describe(self, shortest: int | None, so_far: int | None = None) -> str:
        """Return these figures as a line.

        Args:
            shortest: The steps of a shortest way; None if there is none.
            so_far: The cells visited until now, while the search is shown.
        """
        part = "" if so_far in (None, self.cells) else f"{so_far} of "
        way = "no way" if self.way is None else f"way {self.way}"
        return (f"{self.solver}: {part}{self.cells} cells visited, {way}, "
                f"shortest {'none' if shortest is None else shortest}")


class Animator:
    """What is being played or compared, and with which solver.

    Attributes:
        playback: The animation under way, if there is one.
        comparison: The figures of all the solvers, while they are shown.
    """

    def __init__(self, dispatcher: Dispatcher) -> None:
        """Start with the first solver, and nothing to show.

        Args:
            dispatcher: What runs the work and takes the messages.
        """
        self._dispatcher = dispatcher
        self._solver = 0
        self.playback: "Playback | None" = None
        self.comparison: list[Figures] | None = None
        self._ticked = 0.0

    def replay_generation(self, document: Document) -> None:
        """Animate the carving of a maze.

        Args:
            document: The maze on screen.
        """
        from gfx.scene import animation

        self._dispatcher.start(
            "preparing the replay",
            partial(animation.generation, document.board, document.spec),
            lambda act: self._play([act]))

    def search(self, document: Document, next_solver: bool = False) -> None:
        """Animate a solver.

        Args:
            document: The maze to search.
            next_solver: Whether to move on to the next one first.

        Raises:
            MazeError: The maze lacks an end.
        """
        from gfx.scene import animation

        _check_ends(document)
        self._solver = (self._solver + next_solver) % len(mazegen.SOLVERS)
        solver = mazegen.SOLVERS[self._solver]

        def work(progress: Progress) -> tuple[list["Act"], str]:
            found = mazegen.solve(document.maze, solver,
                                  progress=portion(progress, 0, 0.6))
            caption = partial(Figures.of(found).describe, document.shortest)
            return animation.search(document.board, found, caption,
                                    portion(progress, 0.6, 1)), caption()

        def then(result: tuple[list["Act"], str]) -> None:
            acts, self._dispatcher.message = result
            self._play(acts)

        self._dispatcher.start("searching", work, then)

    def compare(self, document: Document) -> None:
        """Run every solver, and show their figures.

        Args:
            document: The maze to search.

        Raises:
            MazeError: The maze lacks an end.
        """
        _check_ends(document)

        def work(progress: Progress) -> list[Figures]:
            share = 1 / len(mazegen.SOLVERS)
            return [Figures.of(mazegen.solve(
                document.maze, solver,
                progress=portion(progress, done * share, (done + 1) * share)))
                for done, solver in enumerate(mazegen.SOLVERS)]

        def then(comparison: list[Figures]) -> None:
            self.comparison = comparison

        self._dispatcher.start("comparing", work, then)

    def tick(self) -> None:
        """Move the animation on, by the time that has passed."""
        earlier, self._ticked = self._ticked, self._dispatcher.clock()
        if self.playback:
            self.playback.advance(self._ticked - earlier)
            if self.playback.finished:
                self.playback = None

    def _play(self, acts: list["Act"]) -> None:
        """Start an animation now."""
        from gfx.scene.playback import Playback

        self.playback, self._ticked = Playback(acts), self._dispatcher.clock()


def _check_ends(document: Document) -> None:
    """Refuse a maze with nothing to search for."""
    for name, end in ("entry", document.maze.entry), ("exit",
                                                      document.maze.exit):
        if not end:
            raise MazeError(f"this file has no {name}, so nothing to search")

"""``MazeGenerator``: parameters and a seed in, one maze after another out."""

import copy
import threading
from collections.abc import Sequence

from mazegen import arguments
from mazegen.algorithms import DEFAULT_ALGORITHM, TABLE, canonical_name
from mazegen.bfs import shortest_path
from mazegen.carving.braid import FEWEST_LOOPS
from mazegen.carving.carver import carve
from mazegen.carving.dice import Dice, next_seed, random_seed
from mazegen.carving.grid import Grid
from mazegen.errors import MazeError
from mazegen.layout.pattern import FORTY_TWO, place, room_needed
from mazegen.maze import GeneratedMaze, known_sound
from mazegen.progress import Progress, ignore, portion
from mazegen.walls import Cell, label

_CARVING_SHARE = 0.7


class MazeGenerator:
    """A source of mazes that share their size, ends, mode and algorithm.

    >>> generator = MazeGenerator(20, 15, seed=42)
    >>> maze = generator.generate()
    >>> maze.seed, maze.entry, maze.exit
    (42, (0, 0), (19, 14))
    >>> generator.generate() == maze
    False
    """

    def __init__(
        self,
        width: int,
        height: int,
        entry: Cell | None = None,
        exit: Cell | None = None,
        perfect: bool = False,
        seed: int | None = None,
        algorithm: str = DEFAULT_ALGORITHM,
        pattern: str | Sequence[str] | None = "42",
    ) -> None:
        """Check the parameters; raise ``MazeError`` if no maze fits them.

        Args:
            width: Cells in a row, 1 to 4096.
            height: Rows, 1 to 4096.
            entry: ``(x, y)``; by default the top left corner.
            exit: ``(x, y)``; by default the bottom right corner.
            perfect: True for no loop; False for loops and no dead end.
            seed: Decides the first maze and all after it; None for any.
            algorithm: One of ``mazegen.ALGORITHMS``.
            pattern: ``"42"``, None, or rows of ``#`` (closed) and ``.``.
        """
        width = arguments.side("width", width)
        height = arguments.side("height", height)
        self._entry = arguments.cell(
            "entry", (0, 0) if entry is None else entry, width, height)
        self._exit = arguments.cell(
            "exit", (width - 1, height - 1) if exit is None else exit,
            width, height)
        if self._entry == self._exit:
            raise MazeError("entry and exit must be different cells, but "
                            f"both are {label(self._entry)}", "exit")
        self._perfect = arguments.flag("perfect", perfect)
        self._seed = random_seed() if seed is None else arguments.seed(seed)
        self._algorithm = canonical_name(algorithm)
        self._picture = arguments.picture(pattern)
        self._grid = self._lay_out(width, height)
        self._latest: GeneratedMaze | None = None
        self._lock = threading.RLock()

    def __getstate__(self) -> dict[str, object]:
        """Leave out the lock, which cannot be copied or pickled."""
        with self._lock:
            return {**vars(self), "_lock": None}

    def __setstate__(self, state: dict[str, object]) -> None:
        """Give a copy a lock of its own."""
        vars(self).update(state, _lock=threading.RLock())

    def _lay_out(self, width: int, height: int) -> Grid:
        """Place the pattern, and see that what is left can hold the maze."""
        keep_open = [self._entry, self._exit]
        if not self._perfect:
            keep_open.append((width // 2, height // 2))
        placement = (place(self._picture, width, height, keep_open)
                     if self._picture else None)
        grid = Grid(width, height, placement)
        if not self._perfect and grid.most_loops() < FEWEST_LOOPS:
            beside = " beside its pattern" if placement else ""
            raise MazeError(
                f"a {width}x{height} maze is too small for a board's two "
                f"loops{beside}: it can only be perfect", "perfect")
        return grid

    @property
    def width(self) -> int:
        """The cells in a row."""
        return self._grid.width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._grid.height

    @property
    def entry(self) -> Cell:
        """Where the path starts."""
        return self._entry

    @property
    def exit(self) -> Cell:
        """Where the path ends."""
        return self._exit

    @property
    def perfect(self) -> bool:
        """Whether the mazes are perfect, or else boards."""
        return self._perfect

    @property
    def algorithm(self) -> str:
        """The algorithm's name, as in ``mazegen.ALGORITHMS``."""
        return self._algorithm

    @property
    def notes(self) -> list[str]:
        """What a user should be told: that the pattern was left out."""
        if self._picture is None or self._grid.pattern:
            return []
        name = "42 pattern" if self._picture == FORTY_TWO else "pattern"
        width, height = room_needed(self._picture)
        return [f"the {name} needs a maze of {width}x{height} or more, so "
                "this one is made without it"]

    @property
    def grid(self) -> tuple[tuple[int, ...], ...]:
        """The wall bits of the latest maze, as ``grid[y][x]``."""
        return self._current().grid

    @property
    def solution(self) -> str:
        """The shortest path of the latest maze."""
        return self._current().solution

    def _current(self) -> GeneratedMaze:
        """Return the latest maze, generating the first if need be."""
        with self._lock:
            return self._latest or self.generate()

    def generate(self, progress: Progress | None = None) -> GeneratedMaze:
        """Return the next maze, telling ``progress`` the share done."""
        with self._lock:
            return self._next_maze(progress or ignore)

    def _next_maze(self, progress: Progress) -> GeneratedMaze:
        """Make the current seed's maze, and move on to the next seed."""
        width, height = self.width, self.height
        walls, timeline = carve(
            self._grid, TABLE[self._algorithm], self._perfect,
            Dice(self._seed), portion(progress, 0, _CARVING_SHARE))
        start, goal = (y * width + x for x, y in (self._entry, self._exit))
        solution = shortest_path(walls, width, start, goal,
                                 portion(progress, _CARVING_SHARE, 1))
        progress(1)
        self._latest = known_sound(GeneratedMaze(
            width, height, walls, self._entry, self._exit, solution,
            seed=self._seed, algorithm=self._algorithm, perfect=self._perfect,
            timeline=timeline))
        self._seed = next_seed(self._seed)
        return self._latest

    def varied(self, *, perfect: bool | None = None,
               algorithm: str | None = None) -> "MazeGenerator":
        """Return a generator that goes on from here with a change."""
        other = copy.copy(self)
        other._latest = None
        if algorithm is not None:
            other._algorithm = canonical_name(algorithm)
        if perfect is not None:
            other._perfect = arguments.flag("perfect", perfect)
            other._grid = other._lay_out(self.width, self.height)
        return other

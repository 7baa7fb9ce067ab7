"""``MazeGenerator``: parameters and a seed in, one maze after another out."""

import os
import threading
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mazegen.algorithms import DEFAULT_ALGORITHM
from mazegen.arguments import wrong
from mazegen.builder import Builder
from mazegen.carving.dice import next_seed
from mazegen.maze import SeededMaze
from mazegen.progress import Progress, ignore
from mazegen.settings.reader import read_settings
from mazegen.spec import MazeSpec
from mazegen.walls import Cell


class MazeGenerator:
    """A source of mazes that differ only in their seeds.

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
        entry: Cell | str | None = None,
        exit: Cell | str | None = None,
        perfect: bool = False,
        seed: int | None = None,
        algorithm: str = DEFAULT_ALGORITHM,
        pattern: str | Sequence[str] | None = "42",
        mask: str | Sequence[str] | None = None,
        difficulty: str | None = None,
    ) -> None:
        """Check the parameters, and lay the cells out.

        Args:
            width: Cells in a row, 1 to 4096.
            height: Rows, 1 to 4096.
            entry: ``(x, y)``, "auto" for far from the exit on the maze's edge,
                or "random"; by default the top left corner.
            exit: Likewise; by default the bottom right corner.
            perfect: True for no loop; False for loops and no dead end.
            seed: Decides the first maze and all after it; None for any.
            algorithm: One of ``mazegen.ALGORITHMS``.
            pattern: ``"42"``, None, ``"text:WORDS"``, or rows of ``#``
                (closed) and ``.``.
            mask: The outline: "heart", "circle", "star", "diamond", or rows of
                ``#`` (maze) and ``.``.
            difficulty: "easy", "medium" or "hard", to skip the other seeds.

        Raises:
            MazeError: An argument is wrong, or no maze fits them all.
        """
        self._spec = MazeSpec(width, height, entry, exit, perfect, seed,
                              algorithm, pattern, mask, difficulty)
        self._builder = Builder(self._spec)
        self._latest: SeededMaze | None = None
        self._lock = threading.RLock()

    @classmethod
    def from_spec(cls, spec: MazeSpec) -> "MazeGenerator":
        """Return the generator whose first maze is a spec's.

        Args:
            spec: The parameters and the first seed.

        Raises:
            MazeError: No maze fits the spec.
        """
        return cls(**vars(spec))

    @staticmethod
    def from_config(path: str | os.PathLike[str]) -> "MazeGenerator":
        """Return the generator that a config file describes.

        Unknown keys are ignored, and ``OUTPUT_FILE`` is not written.

        Args:
            path: The config's name.

        Raises:
            MazeError: It cannot be read, or a setting is wrong.
        """
        if not isinstance(path, (str, os.PathLike)):
            raise wrong("path", "a file's name", path)
        settings = read_settings(os.fspath(path), lambda warning: None)
        return settings.passed_to(MazeGenerator)

    def __getstate__(self) -> dict[str, object]:
        """Return the values that a pickle or a copy needs."""
        with self._lock:
            return {"_spec": self._spec, "_latest": self._latest}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Set a generator up again from the values in a pickle."""
        self._spec = state.get("_spec") or MazeSpec(  # Release 1.0 had none.
            state["_grid"].width, state["_grid"].height, state["_entry"],
            state["_exit"], state["_perfect"], state["_seed"],
            state["_algorithm"], state["_picture"])
        self._builder = Builder(self._spec)
        self._latest = state["_latest"]
        self._lock = threading.RLock()

    @property
    def spec(self) -> MazeSpec:
        """The spec of the next maze; a difficulty may skip its seed."""
        return self._spec

    @property
    def width(self) -> int:
        """The cells in a row."""
        return self._spec.width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._spec.height

    @property
    def entry(self) -> Cell:
        """Where the path starts; if the seed decides, in the latest maze."""
        end = self._builder.plan.ends[0]
        return self._sample().entry if isinstance(end, str) else end

    @property
    def exit(self) -> Cell:
        """Where the path ends; if the seed decides, in the latest maze."""
        end = self._builder.plan.ends[1]
        return self._sample().exit if isinstance(end, str) else end

    @property
    def perfect(self) -> bool:
        """Whether the mazes are perfect, or else braided."""
        return self._spec.perfect

    @property
    def algorithm(self) -> str:
        """The algorithm's name, as in ``mazegen.ALGORITHMS``."""
        return self._spec.algorithm

    @property
    def notes(self) -> list[str]:
        """Sentences for the user, on what could not be as asked."""
        return list(self._builder.plan.notes)

    @property
    def grid(self) -> tuple[tuple[int, ...], ...]:
        """The wall bits of the latest maze, as ``grid[y][x]``."""
        return self._current().grid

    @property
    def solution(self) -> str:
        """The shortest path of the latest maze."""
        return self._current().solution

    def generate(self, progress: Progress | None = None) -> SeededMaze:
        """Return the next maze: the seed's first, and then new ones.

        Args:
            progress: Is told the share done, from 0 to 1.
        """
        progress = progress or ignore
        with self._lock:
            maze = self._builder.first_fit(self._spec.seed, progress)
            progress(1)
            self._spec = replace(self._spec, seed=next_seed(maze.seed))
            self._latest = maze
        return maze

    def varied(self, *, perfect: bool | None = None,
               algorithm: str | None = None) -> "MazeGenerator":
        """Return a generator that goes on from here with a change.

        Args:
            perfect: The new mode, or None to keep it.
            algorithm: The new algorithm, or None to keep it.

        Raises:
            MazeError: The change is wrong, or no maze fits it.
        """
        return self.from_spec(replace(
            self._spec, perfect=self.perfect if perfect is None else perfect,
            algorithm=self.algorithm if algorithm is None else algorithm))

    def _sample(self) -> SeededMaze:
        """Return the latest maze, or else the first without using it up."""
        with self._lock:
            return self._latest or self._builder.first_fit(self._spec.seed,
                                                           ignore)

    def _current(self) -> SeededMaze:
        """Return the latest maze, generating the first if need be."""
        with self._lock:
            return self._latest or self.generate()

"""``MazeGenerator``, which makes a series of mazes from one seed."""

import os
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from mazegen.arguments import wrong
from mazegen.bonus.classroom.plugins import Function
from mazegen.bonus.tilings.tiling_builder import builder_for
from mazegen.config.reader import read_settings
from mazegen.dice import next_seed
from mazegen.maze import SeededMaze
from mazegen.progress import Progress, ignore
from mazegen.spec import MazeSpec
from mazegen.walls import Cell

_Arguments = ParamSpec("_Arguments")


def _takes_the_arguments_of(model: Callable[_Arguments, object]) -> Callable[
        [Callable[..., None]], Callable[Concatenate[Any, _Arguments], None]]:
    """Show a class's arguments on an ``__init__``, for mypy and ``help``."""
    return wraps(getattr(model, "__init__"), assigned=())


class MazeGenerator:
    """A source of mazes that differ only in their seeds.

    >>> generator = MazeGenerator(20, 15, seed=42)
    >>> maze = generator.generate()
    >>> maze.seed, maze.entry, maze.exit
    (42, (0, 0), (19, 14))
    >>> generator.generate() == maze
    False
    """

    @_takes_the_arguments_of(MazeSpec)
    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        """Check the parameters, and lay the cells out.

        Args:
            arguments: The width and the height, and then any other fields of
                ``mazegen.spec.Parameters``, which explains them.
            keywords: Those fields by name, such as ``perfect`` and ``seed``.
                The seed determines the first maze and all later ones.

        Raises:
            MazeError: An argument is wrong, or no maze fits the arguments.
        """
        self._spec = MazeSpec(*arguments, **keywords)
        self._builder = builder_for(self._spec)
        self._latest: SeededMaze | None = None
        self._lock = threading.RLock()

    @classmethod
    def from_spec(cls, spec: MazeSpec) -> "MazeGenerator":
        """Return a generator whose first maze is the one a spec describes.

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
            path: The path of the config file.

        Raises:
            MazeError: The file cannot be read, or a setting is wrong.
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
        """Restore a generator from the values in a pickle."""
        # A pickle from release 1.0 has separate values instead of a spec.
        self._spec = state.get("_spec") or MazeSpec(
            state["_grid"].width, state["_grid"].height, state["_entry"],
            state["_exit"], state["_perfect"], state["_seed"],
            state["_algorithm"], state["_picture"])
        self._builder = builder_for(self._spec)
        self._latest = state["_latest"]
        self._lock = threading.RLock()

    @property
    def spec(self) -> MazeSpec:
        """The next maze's spec. With a difficulty, its seed may be skipped."""
        return self._spec

    @property
    def width(self) -> int:
        """The number of cells in a row."""
        return self._spec.width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._spec.height

    @property
    def entry(self) -> Cell:
        """The entry cell. For a word like "auto", the latest maze's entry."""
        end = self._builder.plan.ends[0]
        return self._sample().entry if isinstance(end, str) else end

    @property
    def exit(self) -> Cell:
        """The exit cell. For a word like "auto", the latest maze's exit."""
        end = self._builder.plan.ends[1]
        return self._sample().exit if isinstance(end, str) else end

    @property
    def perfect(self) -> bool:
        """True if the mazes have no loops; False if they are braided."""
        return self._spec.perfect

    @property
    def algorithm(self) -> str:
        """The algorithm's name, as in ``mazegen.ALGORITHMS``."""
        return self._spec.algorithm

    @property
    def notes(self) -> list[str]:
        """Messages for the user about requests that could not be met."""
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
        """Return the next maze.

        The first call starts from the generator's seed. Each later call uses a
        new seed that is derived from the previous one.

        Args:
            progress: A callback that receives the fraction done, from 0 to 1.
        """
        progress = progress or ignore
        with self._lock:
            maze = self._builder.first_fit(self._spec.seed, progress)
            progress(1)
            self._spec = replace(self._spec, seed=next_seed(maze.seed))
            self._latest = maze
        return maze

    def varied(self, *, perfect: bool | None = None,
               algorithm: str | Function | None = None
               ) -> "MazeGenerator":
        """Return a new generator with the same next seed and a change.

        Args:
            perfect: The new mode, or None to keep it.
            algorithm: The new algorithm, or None to keep it.

        Raises:
            MazeError: A new value is wrong, or no maze fits it.
        """
        return self.from_spec(replace(
            self._spec, loops=None if perfect else self._spec.loops,
            perfect=self.perfect if perfect is None else perfect,
            algorithm=self.algorithm if algorithm is None else algorithm))

    def _sample(self) -> SeededMaze:
        """Return the latest maze, or preview the first if there is none yet.

        A preview does not advance the seed.
        """
        with self._lock:
            return self._latest or self._builder.first_fit(self._spec.seed,
                                                           ignore)

    def _current(self) -> SeededMaze:
        """Return the latest maze, generating the first if need be."""
        with self._lock:
            return self._latest or self.generate()

"""``MazeGenerator``, which makes a series of mazes from one seed."""

import os
import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NoReturn, cast

from mazegen.arguments import wrong
from mazegen.bonus.library.maze import SeededMaze
from mazegen.bonus.library.spec import MazeSpec
from mazegen.bonus.parameters.builder import Builder
from mazegen.bonus.parameters.builders import builder_for
from mazegen.bonus.parameters.parameters import (
    DEFAULT_ALGORITHM, SQUARE, Function, Parameters,
)
from mazegen.dice import next_seed
from mazegen.progress import Progress, ignore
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

    def __init__(self, width: int, height: int,
                 entry: Cell | str | None = None,
                 exit: Cell | str | None = None,
                 perfect: bool = Parameters.perfect,
                 seed: int | None = Parameters.seed,
                 algorithm: str | Function = DEFAULT_ALGORITHM,
                 pattern: str | Sequence[str] | None = "42",
                 mask: str | Sequence[str] | None = None,
                 difficulty: str | None = None,
                 arcade: bool = False,
                 tunnels: int = 0,
                 tiling: str = SQUARE,
                 loops: int | None = None,
                 rooms: int = 0,
                 mud: int = 0,
                 locks: int = 0,
                 **added: NoReturn,
                 ) -> None:
        """Check the parameters, and lay the cells out.

        Args:
            width: The number of cells in a row, from 1 to 4096.
            height: The number of rows, from 1 to 4096.
            entry: ``(x, y)``, "random", or "auto" for a cell on the maze's
                edge far from the exit. "top", "bottom", "left" and "right" are
                like "auto", on one side. "centre" is the middle cell. The
                default is the first cell, at the top left.
            exit: The same values as ``entry``. The default is the last cell.
            perfect: True for no loops; False for loops and no dead ends.
            seed: Any integer; None for a random one. It decides the first maze
                and all later ones.
            algorithm: One of ``mazegen.ALGORITHMS``, or your own ``carve``.
            pattern: ``"42"``, None, ``"text:WORDS"``, or rows of ``#``
                (closed) and ``.``.
            mask: The outline: "heart", "circle", "star", "diamond", "hexagon",
                "triangle", or rows of ``#`` (maze) and ``.``.
            difficulty: "easy", "medium", "hard" or "tricky". Seeds that give a
                maze of another difficulty are skipped.
            arcade: True for a board like an arcade game's. It ignores
                ``algorithm`` and ``pattern``.
            tunnels: How many of its rows have their two ends joined, 0 to 3.
            tiling: The shape of the cells: one of ``mazegen.TILINGS``.
            loops: With ``perfect=False``, the exact number of loops. The other
                dead ends then stay. None removes all dead ends.
            rooms: How many rectangular rooms a square maze has.
            mud: The per cent of the open cells that have mud, from 0 to 60.
            locks: How many locks each maze must have room for. Seeds are
                skipped until ``maze.locks(locks)`` fits.
            added: Any parameters that you have added to the plain generator.

        Raises:
            MazeError: An argument is wrong, or no maze fits the arguments.
        """
        self._spec = MazeSpec(
            width=width,
            height=height,
            entry=entry,
            exit=exit,
            perfect=perfect,
            seed=seed,
            algorithm=algorithm,
            pattern=pattern,
            mask=mask,
            difficulty=difficulty,
            arcade=arcade,
            tunnels=tunnels,
            tiling=tiling,
            loops=loops,
            rooms=rooms,
            mud=mud,
            locks=locks,
            **added,
        )
        self._builder = builder_for(self._spec)
        self._latest: SeededMaze | None = None
        self._lock = threading.RLock()

    @classmethod
    def from_spec(cls, spec: MazeSpec) -> "MazeGenerator":
        """Return a generator whose first maze is the one a spec describes.

        Args:
            spec: The parameters and the first seed.

        Raises:
            MazeError: That is no ``MazeSpec``, or no maze fits it.
        """
        if not isinstance(spec, MazeSpec):
            raise wrong("spec", "a MazeSpec", spec)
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
        # A game that has no config does not wait for this code to load.
        from mazegen.bonus.config.reader import ConfigReader

        if not isinstance(path, (str, os.PathLike)):
            raise wrong("path", "a file's name", path)
        config = ConfigReader(os.fspath(path), lambda _: None, MazeGenerator)
        return cast(MazeGenerator, config.generator)

    def __getstate__(self) -> dict[str, object]:
        """Return the values that a pickle or a copy needs."""
        with self._lock:
            return {"_spec": self._spec, "_latest": self._latest}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Restore a generator from the values in a pickle."""
        self._spec = state.get("_spec") or _spec_of_release_1_0(state)
        self._latest = state["_latest"]
        self._lock = threading.RLock()

    @cached_property
    def _builder(self) -> Builder:
        """The builder of a generator that has come out of a pickle.

        It is made only when it is needed. So the pickle still loads if this
        release refuses the generator's parameters.
        """
        return builder_for(self._spec)

    @property
    def spec(self) -> MazeSpec:
        """The next maze's spec. A difficulty or locks may skip its seed."""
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

        Returns:
            The maze. Its ``seed`` gives it again, also if seeds were skipped.

        Raises:
            MazeError: Next to no maze of this kind has room for the ``locks``.
                The message says what to change.
        """
        progress = progress or ignore
        with self._lock:
            maze = self._builder.build(self._spec.seed, progress)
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
        changes: dict[str, Any] = {}
        if perfect is not None:
            changes["perfect"] = perfect
        if perfect:
            changes["loops"] = None
        if algorithm is not None:
            changes["algorithm"] = algorithm
        return self.from_spec(replace(self._spec, **changes))

    def _sample(self) -> SeededMaze:
        """Return the latest maze, or preview the first if there is none yet.

        A preview does not advance the seed.
        """
        with self._lock:
            return self._latest or self._builder.build(self._spec.seed, ignore)

    def _current(self) -> SeededMaze:
        """Return the latest maze, generating the first if need be."""
        with self._lock:
            return self._latest or self.generate()


def _spec_of_release_1_0(state: dict[str, Any]) -> MazeSpec:
    """Return the spec of a generator of 1.0, which had separate values."""
    return MazeSpec(state["_grid"].width, state["_grid"].height,
                    state["_entry"], state["_exit"], state["_perfect"],
                    state["_seed"], state["_algorithm"], state["_picture"])

"""Noting where the letters of a text pattern have their gaps."""

from dataclasses import replace

from mazegen.bonus.patterns.lettering import GAP
from mazegen.generator import Builder
from mazegen.maze import SeededMaze
from mazegen.pattern import Placement
from mazegen.progress import Progress


class LetteredBuilder:
    """A builder that notes the gaps in the mazes of another builder."""

    def __init__(self, builder: Builder, letters: Placement) -> None:
        """Remember the other builder, and find the gaps of its letters."""
        self.plan = builder.plan
        self._builder = builder
        self._gaps = frozenset(
            (x, y) for y, row in enumerate(letters.rows, letters.top)
            for x, mark in enumerate(row, letters.left) if mark == GAP)

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Return the maze of a seed, with the gaps noted."""
        maze = self._builder.build(seed, progress)
        return replace(maze, letter_gaps=self._gaps)

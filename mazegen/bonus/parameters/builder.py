"""What all builders share: they run the plain generator, with other steps."""

from typing import Protocol

from mazegen import maze_generator
from mazegen.bonus.library.maze import SeededMaze, seeded
from mazegen.bonus.library.spec import MazeSpec
from mazegen.bonus.parameters.parameters import ADDED, Pattern
from mazegen.bonus.parameters.plan import Plan
from mazegen.bonus.patterns.placing import gaps_of
from mazegen.pattern import FORTY_TWO, Bitmap
from mazegen.progress import Progress


class Builder(Protocol):
    """Whatever can build the mazes of one spec."""

    plan: Plan

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Return the maze of a seed, carved and solved."""


class BaseBuilder(maze_generator.MazeGenerator):
    """The plain generator of a spec. A subclass changes some of its steps.

    Each step that it leaves alone is the plain code, so an edit there holds.

    Attributes:
        spec: The parameters of the maze. Its seed plays no part here.
        plan: The layout: the free cells, the pattern and the ends.
    """

    plan: Plan

    def __init__(self, spec: MazeSpec) -> None:
        """Lay the cells out, or raise ``MazeError``."""
        self.spec = spec
        self.algorithm = str(spec.algorithm)
        added = {name: getattr(spec, name) for name in ADDED}
        super().__init__(spec.width, spec.height, perfect=spec.perfect,
                         seed=spec.seed, **added)

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Return the maze of a seed, carved and solved."""
        self.seed = seed
        return seeded(self.generate(progress), tiling=self.spec.tiling,
                      outside=self.plan.outside,
                      letter_gaps=gaps_of(self.plan.pattern))

    def _pattern(self, plain_rows: Bitmap) -> Pattern | None:
        """Return the spec's pattern. Its 42 is as the plain code gives it."""
        if self.spec.arcade:
            return None
        if self.spec.pattern == FORTY_TWO:
            return plain_rows
        return self.spec.pattern

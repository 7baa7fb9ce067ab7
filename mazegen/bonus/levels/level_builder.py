"""Building a square maze that has rooms, or an exact number of loops."""

from dataclasses import replace

from mazegen.bonus import rules
from mazegen.bonus.dice import Dice
from mazegen.bonus.graphs.graph_search import Edge
from mazegen.bonus.graphs.wall_planes import SoundWalls
from mazegen.bonus.levels.corners import Room
from mazegen.bonus.levels.level import Level
from mazegen.bonus.levels.rooms import RoomPlanner
from mazegen.bonus.library.maze import SeededMaze
from mazegen.bonus.library.spec import MazeSpec
from mazegen.bonus.parameters.square_builder import SquareBuilder
from mazegen.progress import Progress, portion

_TREE_SHARE = 0.4


class LevelBuilder(SquareBuilder):
    """A builder that carves a perfect maze, and then adds rooms and loops."""

    def __init__(self, spec: MazeSpec) -> None:
        """Lay the cells out, or raise ``MazeError`` if too much is asked."""
        super().__init__(spec)
        self._rooms: tuple[Room, ...] = ()
        self._planner = None
        if spec.rooms:
            self._planner = RoomPlanner(spec.rooms, spec.width, self.plan.free,
                                        self.plan.outside)
        if spec.loops is not None:
            Level(self.grid, ()).check(spec.loops)

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Return the level of a seed, with its rooms."""
        return replace(super().build(seed, progress), rooms=self._rooms)

    def _make_walls(self, progress: Progress) -> bytes:
        """Return the walls of a seed's level, and remember its rooms."""
        spec, grid, dice = self.spec, self.grid, Dice(self.seed)
        tree = self._tree(dice, portion(progress, 0, _TREE_SHARE))
        choices: list[tuple[Room, ...]] = [()]
        if self._planner:
            # In a tiny maze, large rooms may leave no space for two loops.
            choices = [self._planner.place(self.seed), self._planner.smallest]
        for rooms in choices:
            level = Level(grid, rooms)
            if spec.loops:
                level.check(spec.loops)
            passages = level.passages(tree, spec.perfect, spec.loops, dice,
                                      portion(progress, _TREE_SHARE, 1))
            if not (spec.is_board and level.loops_lacking(passages)):
                self._rooms = rooms
                return self._walls([cell + other for cell, other in passages])
        raise rules.too_small_for_a_board(spec.width, spec.height,
                                          " beside its rooms")

    def _tree(self, dice: Dice, progress: Progress) -> list[Edge]:
        """Return the passages of a perfect maze, in the order of carving."""
        tree: list[int] = []
        recorder, self.recorder = self.recorder, tree.extend
        try:
            self._carve(dice, progress)
        finally:
            self.recorder = recorder
        return list(map(self.grid.cells_of, tree))

    def _walls(self, passages: list[int]) -> SoundWalls:
        """Return the walls that leave just some passages open."""
        if self.recorder:
            self.recorder(passages)
        walls = self.grid.closed_walls()
        self.grid.open(walls, passages)
        return SoundWalls(self.grid.without_border(walls))

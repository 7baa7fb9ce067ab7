"""Building the maze of a seed: carve it, braid it, and solve it."""

from mazegen import carver, rules
from mazegen.braid import braid
from mazegen.carver import Recorder
from mazegen.dice import Dice
from mazegen.grid import Grid
from mazegen.maze import SeededMaze
from mazegen.plan import Plan
from mazegen.progress import Progress, portion
from mazegen.search import shortest_path
from mazegen.spec import MazeSpec
from mazegen.walls import Cell, SoundWalls

# These are the shares of the work that a progress bar shows for each step.
_CARVING_SHARE = 0.7
_TREE_SHARE_IF_BRAIDED = 0.7


class SquareBuilder:
    """The cells of a square maze, ready to be carved with any seed.

    Attributes:
        spec: The parameters of the maze. Its seed plays no part here.
        plan: The layout: the free cells, the pattern and the ends.
        grid: The free cells, in the form that the algorithm works on.
        recorder: If this is set, it is told each passage that opens.
    """

    def __init__(self, spec: MazeSpec, plan: Plan) -> None:
        """Make the grid, or raise ``MazeError`` if a board cannot fit in."""
        self.spec = spec
        self.plan = plan
        self.grid = Grid(spec.width, spec.height, plan.free)
        self.recorder: Recorder | None = None
        if spec.is_board and rules.loops_lacking(self.grid.most_loops()):
            raise rules.too_small_for_a_board(spec.width, spec.height,
                                              plan.confinement)

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Return the maze of a seed, carved and solved."""
        spec = self.spec
        walls = self.carve(seed, portion(progress, 0, _CARVING_SHARE))
        entry, exit = self.choose_ends(walls, seed)
        start = entry[1] * spec.width + entry[0]
        goal = exit[1] * spec.width + exit[0]
        solution = shortest_path(walls, spec.width, start, goal,
                                 portion(progress, _CARVING_SHARE, 1))
        assert solution, "no way was carved from the entry to the exit"
        return SeededMaze(spec.width, spec.height, walls, entry, exit,
                          solution, seed=seed, algorithm=str(spec.algorithm),
                          perfect=spec.perfect, outside=self.plan.outside)

    def carve(self, seed: int, progress: Progress) -> SoundWalls:
        """Return the walls of a seed's maze, one byte for each cell."""
        dice = Dice(seed)
        if self.spec.perfect:
            walls = self.carve_tree(dice, progress)
        else:
            share = _TREE_SHARE_IF_BRAIDED
            tree = self.carve_tree(dice, portion(progress, 0, share))
            walls = braid(self.grid, tree, dice, portion(progress, share, 1),
                          self.recorder)
        return SoundWalls(self.grid.without_border(walls))

    def carve_tree(self, dice: Dice, progress: Progress) -> bytes:
        """Return the walls of a perfect maze, indexed like the grid."""
        return carver.carve_tree(self.grid, dice, progress, self.recorder)

    def choose_ends(self, walls: bytes, seed: int) -> tuple[Cell, Cell]:
        """Return the entry and the exit, which a plain spec gives as cells."""
        entry, exit = self.plan.ends
        assert not isinstance(entry, str) and not isinstance(exit, str)
        return entry, exit

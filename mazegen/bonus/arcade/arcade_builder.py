"""Building an arcade board."""

from dataclasses import replace

from mazegen.bonus.algorithms.algorithm_table import Algorithm
from mazegen.bonus.arcade import house, islands
from mazegen.bonus.dice import Dice
from mazegen.bonus.graphs.wall_planes import SoundWalls
from mazegen.bonus.library.maze import SeededMaze
from mazegen.bonus.parameters.square_builder import SquareBuilder
from mazegen.progress import Progress


class ArcadeBuilder(SquareBuilder):
    """A builder that carves islands of wall round a ghost house."""

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Return the board of a seed, with its house and its tunnels."""
        width, height = self.spec.width, self.spec.height
        return replace(super().build(seed, progress),
                       house=frozenset(house.house_of(width, height)),
                       spawn=house.spawn_of(width, height),
                       tunnels=house.tunnel_rows(self.spec.tunnels, height))

    def _make_walls(self, progress: Progress) -> bytes:
        """Return the walls. They have their loops, so they are not braided."""
        walls = self._carve_with(Algorithm(islands.carve), Dice(self.seed),
                                 progress)
        return SoundWalls(self.grid.without_border(walls))

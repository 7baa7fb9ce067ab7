"""Building an arcade board."""

from dataclasses import replace

from mazegen.bonus.algorithms.algorithm_table import Algorithm
from mazegen.bonus.arcade import house, islands
from mazegen.bonus.parameters.varied import VariedBuilder
from mazegen.dice import Dice
from mazegen.maze import SeededMaze
from mazegen.progress import Progress
from mazegen.walls import SoundWalls


class ArcadeBuilder(VariedBuilder):
    """A builder that carves islands of wall round a ghost house."""

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Return the board of a seed, with its house and its tunnels."""
        width, height = self.spec.width, self.spec.height
        return replace(super().build(seed, progress),
                       house=frozenset(house.house_of(width, height)),
                       spawn=house.spawn_of(width, height),
                       tunnels=house.tunnel_rows(self.spec.tunnels, height))

    def carve(self, seed: int, progress: Progress) -> SoundWalls:
        """Return the walls. They have their loops, so they are not braided."""
        walls = self.carve_with(Algorithm(islands.carve), Dice(seed), progress)
        return SoundWalls(self.grid.without_border(walls))

"""Choosing the builder for a maze. Only the one in use is imported."""

from mazegen.bonus.difficulty.seed_search import SeedSearch
from mazegen.bonus.library.spec import MazeSpec
from mazegen.bonus.parameters.builder import Builder
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.bonus.parameters.square_builder import SquareBuilder


def builder_for(spec: MazeSpec) -> Builder:
    """Return the builder that suits a spec, or raise ``MazeError``."""
    builder: Builder
    if spec.tiling == SQUARE:
        builder = square_builder_for(spec)
    else:
        from mazegen.bonus.tilings.tiling_builder import TilingBuilder
        builder = TilingBuilder(spec)
    if spec.difficulty:
        builder = SeedSearch(spec, builder)
    if spec.locks:
        from mazegen.bonus.levels.lock_search import LockSearch
        builder = LockSearch(spec, builder)
    if spec.mud:
        from mazegen.bonus.mud.laying import MudBuilder
        builder = MudBuilder(builder, spec.mud)
    return builder


def square_builder_for(spec: MazeSpec) -> SquareBuilder:
    """Return the builder of a square maze, whatever its difficulty."""
    if spec.arcade:
        from mazegen.bonus.arcade.arcade_builder import ArcadeBuilder
        return ArcadeBuilder(spec)
    if spec.rooms or spec.loops is not None:
        from mazegen.bonus.levels.level_builder import LevelBuilder
        return LevelBuilder(spec)
    return SquareBuilder(spec)

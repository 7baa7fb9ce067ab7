"""Choosing the builder for a maze that uses a bonus."""

from mazegen import bonuses
from mazegen.bonus.difficulty.seed_search import SeedSearch
from mazegen.bonus.parameters.varied import VariedBuilder
from mazegen.bonus.patterns.letter_gaps import LetteredBuilder
from mazegen.floor_plan import SQUARE
from mazegen.generator import Builder
from mazegen.spec import MazeSpec


def builder_for(spec: MazeSpec) -> Builder:
    """Return the builder that suits a spec, or raise ``MazeError``."""
    builder: Builder
    if spec.tiling == SQUARE:
        builder = square_builder_for(spec)
    else:
        builder = bonuses.tiling_builder.TilingBuilder(spec)
    if spec.difficulty:
        builder = SeedSearch(spec, builder)
    if isinstance(spec.pattern, str) and builder.plan.pattern:
        builder = LetteredBuilder(builder, builder.plan.pattern)
    if spec.mud:
        builder = bonuses.laying.MudBuilder(builder, spec.mud)
    return builder


def square_builder_for(spec: MazeSpec) -> VariedBuilder:
    """Return the builder of a square maze, whatever its difficulty."""
    if spec.arcade:
        return bonuses.arcade_builder.ArcadeBuilder(spec)
    if spec.rooms or spec.loops is not None:
        return bonuses.level_builder.LevelBuilder(spec)
    return VariedBuilder(spec)

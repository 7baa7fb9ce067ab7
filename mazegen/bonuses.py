"""The table of the modules in ``mazegen/bonus`` that are loaded on demand.

A call such as ``bonuses.builders.builder_for(spec)`` imports its module when
it first runs. ``bonuses.pyi`` has the same rows, for a type checker.
"""

from mazegen import lazy

TABLE = [
    "mazegen.bonus.algorithms.algorithm_table",
    "mazegen.bonus.analysis.repair",
    "mazegen.bonus.arcade.arcade_builder",
    "mazegen.bonus.classroom.plugins",
    "mazegen.bonus.difficulty.scores",
    "mazegen.bonus.game_maps.saving",
    "mazegen.bonus.game_maps.tmx",
    "mazegen.bonus.graphs.describing",
    "mazegen.bonus.graphs.editing",
    "mazegen.bonus.graphs.graph",
    "mazegen.bonus.graphs.square_graph",
    "mazegen.bonus.levels.level_builder",
    "mazegen.bonus.levels.locking",
    "mazegen.bonus.levels.places",
    "mazegen.bonus.masks.bitmap_files",
    "mazegen.bonus.mud.costs",
    "mazegen.bonus.mud.laying",
    "mazegen.bonus.mud.mud_in_json",
    "mazegen.bonus.old_pickles",
    "mazegen.bonus.parameters.bonus_keys",
    "mazegen.bonus.parameters.builders",
    "mazegen.bonus.parameters.checks",
    "mazegen.bonus.patterns.sizing",
    "mazegen.bonus.readers.forms",
    "mazegen.bonus.tilings.textbook",
    "mazegen.bonus.tilings.tiling",
    "mazegen.bonus.tilings.tiling_builder",
    "mazegen.bonus.tilings.tiling_table",
    "mazegen.bonus.tilings.writing",
]

__getattr__ = lazy.importer(TABLE)

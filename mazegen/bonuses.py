"""The table of the modules in ``mazegen/bonus`` that are loaded on demand.

A call such as ``bonuses.builders.builder_for(spec)`` imports its module when
it first runs. The rows stand here a second time as imports that never run,
so that a type checker and a tool such as PyInstaller can find the modules.
"""

from typing import TYPE_CHECKING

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
__all__ = [
    "algorithm_table", "arcade_builder", "bitmap_files", "bonus_keys",
    "builders", "checks", "costs", "describing", "editing", "forms", "graph",
    "laying", "level_builder", "locking", "mud_in_json", "old_pickles",
    "places", "plugins", "repair", "saving", "scores", "sizing",
    "square_graph", "textbook", "tiling", "tiling_builder", "tiling_table",
    "tmx", "writing",
]

if TYPE_CHECKING:
    from mazegen.bonus.algorithms import algorithm_table
    from mazegen.bonus.analysis import repair
    from mazegen.bonus.arcade import arcade_builder
    from mazegen.bonus.classroom import plugins
    from mazegen.bonus.difficulty import scores
    from mazegen.bonus.game_maps import saving
    from mazegen.bonus.game_maps import tmx
    from mazegen.bonus.graphs import describing
    from mazegen.bonus.graphs import editing
    from mazegen.bonus.graphs import graph
    from mazegen.bonus.graphs import square_graph
    from mazegen.bonus.levels import level_builder
    from mazegen.bonus.levels import locking
    from mazegen.bonus.levels import places
    from mazegen.bonus.masks import bitmap_files
    from mazegen.bonus.mud import costs
    from mazegen.bonus.mud import laying
    from mazegen.bonus.mud import mud_in_json
    from mazegen.bonus import old_pickles
    from mazegen.bonus.parameters import bonus_keys
    from mazegen.bonus.parameters import builders
    from mazegen.bonus.parameters import checks
    from mazegen.bonus.patterns import sizing
    from mazegen.bonus.readers import forms
    from mazegen.bonus.tilings import textbook
    from mazegen.bonus.tilings import tiling
    from mazegen.bonus.tilings import tiling_builder
    from mazegen.bonus.tilings import tiling_table
    from mazegen.bonus.tilings import writing
else:
    __getattr__ = lazy.importer(TABLE)

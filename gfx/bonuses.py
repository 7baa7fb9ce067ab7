"""The table of the modules in ``gfx/bonus`` that are loaded on demand.

A call such as ``bonuses.explorer.Explorer(self)`` imports its module when
it first runs. ``bonuses.pyi`` has the same rows, for a type checker.
"""

import os

from mazegen import lazy

TABLE = [
    "gfx.bonus.books.booklet",
    "gfx.bonus.build.building",
    "gfx.bonus.build.hand_work",
    "gfx.bonus.chase.chasing",
    "gfx.bonus.chase.panel_sprites",
    "gfx.bonus.chase.pellets",
    "gfx.bonus.chase.sprites",
    "gfx.bonus.command.exporting",
    "gfx.bonus.command.maze_files",
    "gfx.bonus.command.plugin_choice",
    "gfx.bonus.command.running",
    "gfx.bonus.explore.changes",
    "gfx.bonus.explore.documents",
    "gfx.bonus.explore.edits",
    "gfx.bonus.explore.explorer",
    "gfx.bonus.explore.facts",
    "gfx.bonus.explore.heat",
    "gfx.bonus.explore.help_table",
    "gfx.bonus.explore.mouse",
    "gfx.bonus.explore.pointer",
    "gfx.bonus.explore.resizing",
    "gfx.bonus.explore.special_cells",
    "gfx.bonus.export.data",
    "gfx.bonus.export.grades",
    "gfx.bonus.export.pictures",
    "gfx.bonus.export.printed",
    "gfx.bonus.export.raster",
    "gfx.bonus.export.snapshot",
    "gfx.bonus.export.svg",
    "gfx.bonus.mud.mud_painting",
    "gfx.bonus.mud.mud_printing",
    "gfx.bonus.play.playing",
    "gfx.bonus.tilings.menu_layout",
    "gfx.bonus.tilings.retiling",
    "gfx.bonus.tilings.sheet",
    "gfx.bonus.tilings.tiling_chart",
    "gfx.bonus.tilings.tiling_layers",
    "gfx.bonus.tilings.tiling_needs",
    "gfx.bonus.tilings.tiling_walk",
    "gfx.bonus.tui.fullscreen",
    "gfx.bonus.tui.plain_pairs",
    "gfx.bonus.tui.starting",
    "gfx.bonus.watch.watching",
]

__getattr__ = lazy.importer(TABLE)


def are_present() -> bool:
    """Tell whether the bonus is there, or has been deleted."""
    return os.path.isdir(os.path.join(os.path.dirname(__file__), "bonus"))

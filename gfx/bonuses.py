"""The table of the modules in ``gfx/bonus`` that are loaded on demand.

A call such as ``bonuses.explorer.Explorer(self)`` imports its module when
it first runs. The rows stand here a second time as imports that never run,
so that a type checker and a tool such as PyInstaller can find the modules.
"""

from importlib.util import find_spec
from typing import TYPE_CHECKING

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
    "gfx.bonus.export.data",
    "gfx.bonus.export.grades",
    "gfx.bonus.export.pictures",
    "gfx.bonus.export.printed",
    "gfx.bonus.export.raster",
    "gfx.bonus.export.snapshot",
    "gfx.bonus.export.svg",
    "gfx.bonus.mud.mud_painting",
    "gfx.bonus.play.playing",
    "gfx.bonus.scene.camera",
    "gfx.bonus.scene.charts",
    "gfx.bonus.scene.layers",
    "gfx.bonus.scene.menu_drawing",
    "gfx.bonus.scene.scene",
    "gfx.bonus.scene.square_chart",
    "gfx.bonus.scene.viewport",
    "gfx.bonus.tilings.retiling",
    "gfx.bonus.tilings.sheet",
    "gfx.bonus.tilings.tiling_chart",
    "gfx.bonus.tilings.tiling_layers",
    "gfx.bonus.tilings.tiling_needs",
    "gfx.bonus.tilings.tiling_walk",
    "gfx.bonus.tui.fullscreen",
    "gfx.bonus.tui.starting",
    "gfx.bonus.watch.watching",
]
__all__ = [
    "booklet", "building", "camera", "changes", "charts", "chasing", "data",
    "documents", "edits", "explorer", "exporting", "facts", "fullscreen",
    "grades", "hand_work", "heat", "help_table", "layers", "maze_files",
    "menu_drawing", "mouse", "mud_painting", "panel_sprites", "pellets",
    "pictures", "playing", "plugin_choice", "pointer", "printed", "raster",
    "resizing", "retiling", "running", "scene", "sheet", "snapshot", "sprites",
    "square_chart", "starting", "svg", "tiling_chart", "tiling_layers",
    "tiling_needs", "tiling_walk", "viewport", "watching",
]

if TYPE_CHECKING:
    from gfx.bonus.books import booklet
    from gfx.bonus.build import building
    from gfx.bonus.build import hand_work
    from gfx.bonus.chase import chasing
    from gfx.bonus.chase import panel_sprites
    from gfx.bonus.chase import pellets
    from gfx.bonus.chase import sprites
    from gfx.bonus.command import exporting
    from gfx.bonus.command import maze_files
    from gfx.bonus.command import plugin_choice
    from gfx.bonus.command import running
    from gfx.bonus.explore import changes
    from gfx.bonus.explore import documents
    from gfx.bonus.explore import edits
    from gfx.bonus.explore import explorer
    from gfx.bonus.explore import facts
    from gfx.bonus.explore import heat
    from gfx.bonus.explore import help_table
    from gfx.bonus.explore import mouse
    from gfx.bonus.explore import pointer
    from gfx.bonus.explore import resizing
    from gfx.bonus.export import data
    from gfx.bonus.export import grades
    from gfx.bonus.export import pictures
    from gfx.bonus.export import printed
    from gfx.bonus.export import raster
    from gfx.bonus.export import snapshot
    from gfx.bonus.export import svg
    from gfx.bonus.mud import mud_painting
    from gfx.bonus.play import playing
    from gfx.bonus.scene import camera
    from gfx.bonus.scene import charts
    from gfx.bonus.scene import layers
    from gfx.bonus.scene import menu_drawing
    from gfx.bonus.scene import scene
    from gfx.bonus.scene import square_chart
    from gfx.bonus.scene import viewport
    from gfx.bonus.tilings import retiling
    from gfx.bonus.tilings import sheet
    from gfx.bonus.tilings import tiling_chart
    from gfx.bonus.tilings import tiling_layers
    from gfx.bonus.tilings import tiling_needs
    from gfx.bonus.tilings import tiling_walk
    from gfx.bonus.tui import fullscreen
    from gfx.bonus.tui import starting
    from gfx.bonus.watch import watching
else:
    __getattr__ = lazy.importer(TABLE)


def are_present() -> bool:
    """Tell whether the bonus is there, or has been deleted."""
    return find_spec("gfx.bonus") is not None

"""The rows of ``bonuses.py``, as a type checker sees them."""

from gfx.bonus.books import booklet as booklet
from gfx.bonus.build import building as building
from gfx.bonus.build import hand_work as hand_work
from gfx.bonus.chase import chasing as chasing
from gfx.bonus.chase import panel_sprites as panel_sprites
from gfx.bonus.chase import pellets as pellets
from gfx.bonus.chase import sprites as sprites
from gfx.bonus.command import exporting as exporting
from gfx.bonus.command import maze_files as maze_files
from gfx.bonus.command import plugin_choice as plugin_choice
from gfx.bonus.command import running as running
from gfx.bonus.explore import changes as changes
from gfx.bonus.explore import documents as documents
from gfx.bonus.explore import edits as edits
from gfx.bonus.explore import explorer as explorer
from gfx.bonus.explore import facts as facts
from gfx.bonus.explore import heat as heat
from gfx.bonus.explore import help_table as help_table
from gfx.bonus.explore import mouse as mouse
from gfx.bonus.explore import pointer as pointer
from gfx.bonus.explore import resizing as resizing
from gfx.bonus.explore import special_cells as special_cells
from gfx.bonus.export import data as data
from gfx.bonus.export import grades as grades
from gfx.bonus.export import pictures as pictures
from gfx.bonus.export import printed as printed
from gfx.bonus.export import raster as raster
from gfx.bonus.export import snapshot as snapshot
from gfx.bonus.export import svg as svg
from gfx.bonus.mud import mud_painting as mud_painting
from gfx.bonus.mud import mud_printing as mud_printing
from gfx.bonus.play import playing as playing
from gfx.bonus.tilings import menu_layout as menu_layout
from gfx.bonus.tilings import retiling as retiling
from gfx.bonus.tilings import sheet as sheet
from gfx.bonus.tilings import tiling_chart as tiling_chart
from gfx.bonus.tilings import tiling_layers as tiling_layers
from gfx.bonus.tilings import tiling_needs as tiling_needs
from gfx.bonus.tilings import tiling_walk as tiling_walk
from gfx.bonus.tui import fullscreen as fullscreen
from gfx.bonus.tui import plain_pairs as plain_pairs
from gfx.bonus.tui import starting as starting
from gfx.bonus.watch import watching as watching


def are_present() -> bool:
    """Tell whether the bonus is there, or has been deleted."""

"""The tinted floors of a printed maze: its mud, and its letters' gaps."""

from collections.abc import Iterable
from itertools import compress, count

from gfx.bonus.export.gaps import centre_of
from gfx.bonus.export.shapes import Curves, Shape, in_units
from gfx.bonus.export.styles import Layers
from gfx.bonus.tilings.curves import Curve
from gfx.bonus.tilings.outline import Outline
from gfx.scene.palette import RGB
from mazegen import Cell, Maze

_PALE_BROWN, _BROWN = (232, 205, 165), (150, 100, 55)
_PALE_GREY = 196, 199, 205


def add_tints(maze: Maze, layers: Layers, corridor: float) -> None:
    """Add the tints to a maze's layers. ``corridor`` is a corridor's width."""
    # A style that draws the corridors themselves would hide a patch.
    draws_corridors = bool(layers.below)
    if maze.letter_gaps:
        gaps = sorted(maze.letter_gaps)
        layers.ground.append(_patches(maze, "letter-gaps", _PALE_GREY,
                                      map(maze.index_of, gaps)))
        if draws_corridors:
            layers.below.append(_spots(maze, "letter-corridors", _PALE_GREY,
                                       gaps, corridor))
    if maze.mud_plane and draws_corridors:
        layers.above.append(_spots(maze, "mud", _BROWN, sorted(maze.mud),
                                   0.65 * corridor))
    elif maze.mud_plane:
        layers.ground.append(_patches(maze, "mud", _PALE_BROWN,
                                      compress(count(), maze.mud_plane)))


def _patches(maze: Maze, name: str, colour: RGB,
             indexes: Iterable[int]) -> Shape:
    """Return some filled cells, to be drawn under the path and the walls."""
    borders = map(Outline(maze).border, indexes)
    return Curves(name, colour, 0, in_units(borders))


def _spots(maze: Maze, name: str, colour: RGB, cells: list[Cell],
           width: float) -> Shape:
    """Return a spot for each of some cells, to be drawn over a corridor."""
    centres = (centre_of(maze, cell) for cell in cells)
    # A very short line with round ends is a disc.
    return Curves(name, colour, width, (Curve([centre - 0.01, centre + 0.01])
                                        for centre in centres))

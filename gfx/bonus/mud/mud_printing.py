"""The shapes of mud in a printed maze."""

from itertools import compress, count

from gfx.bonus.export.gaps import centre_of
from gfx.bonus.export.shapes import Curves, Shape, in_units
from gfx.bonus.tilings.curves import Curve
from gfx.bonus.tilings.outline import Outline
from mazegen import Maze

_PALE_BROWN, _BROWN = (232, 205, 165), (150, 100, 55)


def patches(maze: Maze) -> Shape:
    """Return the muddy cells, to be drawn under the path and the walls."""
    cells = compress(count(), maze.mud_plane or b"")
    borders = map(Outline(maze).border, cells)
    return Curves("mud", _PALE_BROWN, 0, in_units(borders))


def spots(maze: Maze, width: float) -> Shape:
    """Return a spot for each muddy cell, to be drawn over a corridor."""
    centres = (centre_of(maze, cell) for cell in sorted(maze.mud))
    # A very short line with round ends is a disc.
    return Curves("mud", _BROWN, width, (Curve([centre - 0.01, centre + 0.01])
                                         for centre in centres))

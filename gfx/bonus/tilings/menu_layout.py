"""How the menu fits a maze with slanted or curved walls into a terminal."""

from itertools import pairwise
from typing import NamedTuple

from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scale import Scale
from gfx.bonus.scene.scene import Chart

_NARROWEST_SLANTED_PITCH = 4
# The menu cannot zoom, so it asks for walls even where they are coarse.
_WALL_PERCENT = 20
# A maze that is a little too wide for that is drawn larger, and is squeezed
# sideways. The extra height keeps its slanted passages open.
_NARROWEST_SQUEEZED_PITCH, _PITCH_TO_SQUEEZE = 3.7, 7


class Layout(NamedTuple):
    """A scale, whether a line holds two rows, and whether columns merge."""

    scale: Scale
    halved: bool
    squeezed: bool = False


def layout_for(chart: Chart, columns: float) -> Layout:
    """Choose the form in which a maze fits some columns best."""
    pitch = min(chart.least_pitch, (columns - 1) / chart.size[0])
    scale = Scale(max(_NARROWEST_SLANTED_PITCH, int(pitch)),
                  wall_percent=_WALL_PERCENT)
    if chart.maze.geometry.has_bridges:
        # A bridge has no pixel to spare, but the last cell of a row has one.
        return Layout(scale, True, scale.extent(chart.size[0]) == columns + 1)
    if _NARROWEST_SQUEEZED_PITCH <= pitch < scale.pitch:
        return Layout(Scale(_PITCH_TO_SQUEEZE), True, True)
    return Layout(scale, True)


def squeezed(row: bytearray, columns: int) -> bytearray:
    """Merge pixels until a row fits. Walls are kept first, and floor last."""
    edges = (len(row) * column // columns for column in range(columns + 1))
    groups = (row[start:end] for start, end in pairwise(edges))
    return bytearray(Tile.WALL if Tile.WALL in group else max(group)
                     for group in groups)

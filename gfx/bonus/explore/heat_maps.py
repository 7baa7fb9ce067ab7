"""Choosing the heat map that suits a chart."""

from gfx.bonus.explore.heat import Heat, HeatMap
from gfx.bonus.scene.scene import Chart
from gfx.bonus.scene.square_chart import SquareChart
from mazegen.progress import Progress


def heat_of(chart: Chart, progress: Progress) -> Heat:
    """Return the heat map for a chart, whose maze must have an entry."""
    if isinstance(chart, SquareChart):
        return HeatMap(chart.maze, progress)
    from gfx.bonus.tilings.tiling_layers import TilingHeat  # It needs Pillow.
    return TilingHeat(chart.maze, progress)

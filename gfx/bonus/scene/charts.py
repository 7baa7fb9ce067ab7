"""Choosing the chart that suits a maze's tiling."""

from gfx import bonuses
from gfx.bonus.scene.scene import Chart
from gfx.bonus.scene.square_chart import SquareChart
from mazegen import Maze
from mazegen.floor_plan import SQUARE
from mazegen.progress import Progress, ignore


def chart_of(maze: Maze, progress: Progress = ignore) -> Chart:
    """Return a maze's chart, or raise ``MazeError`` if Pillow is missing."""
    if maze.tiling == SQUARE:
        return SquareChart.of(maze)
    bonuses.tiling_needs.require_pillow(maze)
    return bonuses.tiling_chart.TilingChart(maze, progress)

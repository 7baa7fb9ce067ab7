"""Choosing the chart that suits a maze's tiling."""

from gfx.bonus.scene.scene import Chart
from gfx.bonus.scene.square_chart import SquareChart
from gfx.bonus.tilings.tiling_needs import require_pillow
from gfx.scene.board import Board
from mazegen import Maze
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.progress import Progress, ignore


def chart_of(maze: Maze, progress: Progress = ignore,
             board: Board | None = None) -> Chart:
    """Return a maze's chart, or raise ``MazeError`` if Pillow is missing."""
    if maze.tiling == SQUARE:
        return SquareChart.of(maze, board)
    require_pillow(maze)
    from gfx.bonus.tilings.tiling_chart import TilingChart
    return TilingChart(maze, progress)

"""Choosing the chart that suits a maze's tiling."""

from gfx import bonuses
from gfx.scene.palette import Tile
from gfx.scene.picture import Chart, Trace
from gfx.scene.square_chart import SquareChart
from gfx.scene.tilemap import TileMap
from mazegen import Maze
from mazegen.floor_plan import SQUARE
from mazegen.progress import Progress, ignore


def chart_of(maze: Maze, progress: Progress = ignore) -> Chart:
    """Return a maze's chart, or raise ``MazeError`` if Pillow is missing."""
    if maze.tiling == SQUARE:
        return SquareChart(TileMap.of(maze))
    bonuses.tiling_needs.require_pillow(maze)
    return bonuses.tiling_chart.TilingChart(maze, progress)


def path_of(chart: Chart) -> Trace:
    """Return the line of a maze's stored solution."""
    line = chart.line(Tile.PATH, chart.maze.entry or (0, 0))
    line.extend(chart.maze.letters)
    return line

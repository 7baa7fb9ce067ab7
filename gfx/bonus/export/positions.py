"""The board of a square maze, as the maps of other programs take it."""

from gfx.scene.picture import Rows, Scene, render
from gfx.scene.scale import Scale
from gfx.scene.square_chart import SquareChart
from gfx.scene.tilemap import TileMap


def positions(tilemap: TileMap) -> Rows:
    """Return the tile at each position of a bare tilemap."""
    scale = Scale(2)
    return render(Scene(SquareChart(tilemap), [], []), scale,
                  scale.whole(tilemap.size))

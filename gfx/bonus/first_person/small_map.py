"""The first-person picture, with the small map in its corner."""

from gfx.bonus.first_person import corridor_view
from gfx.bonus.first_person.corridor_view import FirstPersonView
from gfx.bonus.first_person.lighting import lit_palette
from gfx.bonus.scene.palette import Colours, Tile
from gfx.bonus.scene.scale import Scale
from gfx.bonus.scene.scene import render
from gfx.geometry import Rect, Size
from gfx.scene.picture import Picture
from gfx.scene.pixels import Rows, fill_rect

_CELLS_ACROSS_MAP = 22


def picture_with_map(view: FirstPersonView, area: Size,
                     colours: Colours) -> Picture:
    """Return what the player sees, as a picture that fills an area."""
    rows = corridor_view.look(view.scene, view.pose, area)
    _paint_map(rows, view)
    return Picture(rows, lit_palette(colours))


def _paint_map(rows: Rows, seen: FirstPersonView) -> None:
    """Paint the map into the top right corner of a picture."""
    scene, pose = seen.map, seen.pose
    room = min(len(rows[0]), len(rows)) * 3 // 10
    pitch = max(2, room // _CELLS_ACROSS_MAP + 1)
    scale = Scale(max(2, pitch + seen.map_zoom * (pitch // 4 + 1)))
    extents = scale.whole(scene.chart.size).size
    width, height = (min(extent, room * 4 // 3) for extent in extents)
    if min(width, height) < 3:
        return
    x, y = scale.centre(pose.place)
    left, top = (max(0, min(at - side // 2, extent - side))
                 for at, side, extent in zip((x, y), (width, height), extents))
    view = Rect(left, top, width, height).inset(-scale.wall)
    lines = render(scene, scale, view)
    reach = max(1, scale.pitch * 0.6)
    fill_rect(lines, Rect(x - view.left + round(pose.ahead[0] * reach),
                          y - view.top + round(pose.ahead[1] * reach), 1, 1
                          ).inset(-(scale.pitch // 7)), Tile.HEADING)
    gap = room // 16 + 1
    place = Rect(len(rows[0]) - view.width - gap, gap, *view.size)
    fill_rect(rows, place.inset(-1), Tile.ROCK)
    for row, line in zip(rows[place.top:], lines):
        row[place.left:place.left + place.width] = line

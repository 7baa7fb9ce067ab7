"""Turning the controller's view into a picture that fills the maze's area."""

from gfx.bonus.first_person import corridor_view
from gfx.bonus.first_person.corridor_view import FirstPersonView
from gfx.bonus.first_person.lighting import lit_palette
from gfx.geometry import Point, Rect
from gfx.scene.layers import Heat
from gfx.scene.palette import Style, Tile, palette
from gfx.scene.picture import Picture, Rows, Scene, render, stamp
from gfx.scene.scale import Scale
from gfx.scene.viewport import Viewport

# In an overview the walls are so dense that they would hide what lies between
# them, so they are drawn faded.
_OVERVIEW_WALL_STRENGTH = 0.6
_OVERVIEW_WALL_STRENGTH_ON_HEAT = 0.15
_SMALLEST_PITCH_WITHOUT_RINGS = 6
_CELLS_ACROSS_MAP = 22


def picture_of(view: Scene | FirstPersonView, viewport: Viewport,
               style: Style) -> Picture:
    """Return the pixels of a view."""
    if isinstance(view, FirstPersonView):
        rows = corridor_view.look(view.scene, view.pose, viewport.area)
        _paint_map(rows, view)
        return Picture(rows, lit_palette(style))
    rows = render(view, viewport.scale, viewport.view, viewport.medium.smooth)
    ring = viewport.medium.ring
    if ring and viewport.scale.pitch < _SMALLEST_PITCH_WITHOUT_RINGS:
        for mark in view.marks:
            _paint_ring(rows, viewport.pixel_of(mark.place), ring, mark.tile)
    strength = 1.0
    if viewport.scale.block > 1:
        on_heat = any(isinstance(layer, Heat) for layer in view.layers)
        strength = (_OVERVIEW_WALL_STRENGTH_ON_HEAT if on_heat
                    else _OVERVIEW_WALL_STRENGTH)
    return Picture(rows, palette(style, strength))


def _paint_ring(rows: Rows, centre: Point, side: int, tile: Tile) -> None:
    """Draw a ring round a cell that is too small to find by its colour."""
    ring = Rect(*centre, 1, 1).inset(-(side // 2))
    for outside, ink in (ring.inset(-1), Tile.BLANK), (ring, tile):
        for edge in ring.inset(3).frame_in(outside):
            stamp(rows, edge, ink)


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
    stamp(lines, Rect(x - view.left + round(pose.ahead[0] * reach),
                      y - view.top + round(pose.ahead[1] * reach), 1, 1
                      ).inset(-(scale.pitch // 7)), Tile.HEADING)
    gap = room // 16 + 1
    place = Rect(len(rows[0]) - view.width - gap, gap, *view.size)
    stamp(rows, place.inset(-1), Tile.ROCK)
    for row, line in zip(rows[place.top:], lines):
        row[place.left:place.left + place.width] = line

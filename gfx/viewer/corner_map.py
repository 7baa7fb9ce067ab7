"""The first person's view, with a small map in its corner."""

from gfx.controller.game import Outlook
from gfx.geometry import Rect, Size
from gfx.scene import first_person
from gfx.scene.first_person import Pose
from gfx.scene.lighting import lit_palette
from gfx.scene.palette import Style, Tile
from gfx.scene.picture import Picture, Rows, Scene, render, stamp
from gfx.scene.scale import Scale

_CELLS_ACROSS = 22


def picture(outlook: Outlook, style: Style, area: Size) -> Picture:
    """Return what the player sees.

    Args:
        outlook: The scene around, the map, and the eye.
        style: The user's colours.
        area: The size of the picture.
    """
    rows = first_person.look(outlook.scene, outlook.pose, area)
    _paint_map(rows, outlook.map, outlook.pose)
    return Picture(rows, lit_palette(style))


def _paint_map(rows: Rows, scene: Scene, pose: Pose) -> None:
    """Paint the map into the top right corner of a picture."""
    maze, room = scene.board.maze, min(len(rows[0]), len(rows)) * 3 // 10
    scale = Scale(max(2, room // _CELLS_ACROSS + 1))
    extents = scale.extent(maze.width), scale.extent(maze.height)
    width, height = (min(extent, room * 4 // 3) for extent in extents)
    if min(width, height) < 3:
        return
    x, y = scale.centre(pose[:2])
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

"""The first-person view, drawn by casting one ray per column of pixels.

The rays travel across the ordinary top-down picture, rendered at four pixels
per cell. This gives the walls their thickness, and puts the path and the trail
on the floor. Lengths are in cells, and cell ``x, y`` has its centre at ``x,
y``.
"""

from functools import lru_cache
from math import cos, hypot, pi, sin
from typing import NamedTuple

from gfx.bonus.first_person import lighting
from gfx.bonus.first_person.lighting import Ramp, light_at
from gfx.bonus.first_person.raycast import RayCaster
from gfx.bonus.scene import sprites
from gfx.bonus.scene.brush import Brush
from gfx.bonus.scene.crop import Crop
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scale import Place, Scale
from gfx.bonus.scene.scene import Mark, Scene, render
from gfx.geometry import Rect, Size
from gfx.scene.palette import LOOKS
from gfx.scene.pixels import Rows, fill_rect
from mazegen import Cell, Maze

WALL_THICKNESS = 0.14
WALL_HEIGHT = 0.76
# The eye is a little behind the cell's centre, so that a wall straight ahead
# does not fill the view.
EYE_SETBACK = 0.36
_LINE_WIDTH = 0.09
_SIGHT = 40
_MOST_RAYS = 1100
_GEM_RADIUS = 0.16
_FIGURE_RADIUS = 0.27
# Without this shadow, the wall of a side passage would look like more of the
# wall ahead.
_SIDE_PASSAGE_LIGHT = 0.4
# The first person has no cursor, so that tile can mark the floor's seams.
_SEAM = Tile.CURSOR
_SOLID = bytes(tile in (Tile.WALL, Tile.POST, Tile.PATTERN, Tile.BLANK)
               for tile in range(256))
# For each floor tile: its material, the fraction of the light that it
# reflects, and the light that it gives off itself. Any other tile, such as
# mud, keeps its own colour.
_FLOORS = {
    Tile.CORRIDOR: (lighting.STONE, 0.7, 0), _SEAM: (lighting.STONE, 1, 0),
    Tile.LETTER_GAP: (lighting.PATTERN, 0.7, 0),
    Tile.ENTRY: (lighting.ENTRY, 0.55, 0.1),
    Tile.EXIT: (lighting.EXIT, 0, 0.7),
    Tile.PATH: (lighting.PATH, 0.6, 0.4), Tile.TRAIL: (lighting.TRAIL, 0.8, 0),
}
# A wall's horizontal bands, from the top down. Each has the fraction of the
# wall's height at which it ends, and its relative brightness.
_PANELLING = ((0.03, 0.7), (0.66, 1), (0.68, 0.66), (0.94, 0.86), (1, 0.58))
# The pattern is drawn as rows of blocks. Otherwise it would look like a white
# wall in shadow.
_MASONRY = tuple(band for course in range(1, 7) for band in (
    (course / 6 - 0.014, 1 - course % 2 * 0.14), (course / 6, 0.5)))


class Pose(NamedTuple):
    """A place, and a heading in quarter turns clockwise from north."""

    x: float
    y: float
    heading: float

    @property
    def place(self) -> Place:
        """The position, without the heading."""
        return self.x, self.y

    @property
    def cell(self) -> Cell:
        """The cell that is nearest to the place."""
        return round(self.x), round(self.y)

    @property
    def ahead(self) -> tuple[float, float]:
        """The unit vector of the heading."""
        angle = self.heading % 4 * pi / 2
        return sin(angle), -cos(angle)


class FirstPersonView(NamedTuple):
    """What a player sees, with a small map in the corner.

    Attributes:
        scene: The maze around the player.
        map: What the map shows.
        pose: Where the player stands and looks.
        map_zoom: The number of steps by which the map is zoomed in.
    """

    scene: Scene
    map: Scene
    pose: Pose
    map_zoom: int


class _FineScale(Scale):
    """A scale that gives each band of a cell exactly one pixel."""

    @property
    def has_thin_path(self) -> bool:
        """Whether a cell is split into three bands, which it always is."""
        return True


def focal_length(area: Size) -> float:
    """Return how many pixels wide a cell looks from one cell away."""
    return max(area[0] * 0.44, area[1] * 0.5)


def horizon_of(height: int) -> int:
    """Return the horizon's row. It is high, to show the nearby floor."""
    return height * 2 // 5


def look(scene: Scene, pose: Pose, area: Size) -> Rows:
    """Return what the player sees, in the tiles of ``lit_palette``."""
    (width, height), focal = area, focal_length(area)
    ahead_x, ahead_y = pose.ahead
    eye = pose.x - EYE_SETBACK * ahead_x, pose.y - EYE_SETBACK * ahead_y
    caster = _caster(scene, eye)
    bare, floors = _floors(height, focal)
    horizon, rise = horizon_of(height), focal * WALL_HEIGHT / 2
    figures = _figures(scene, eye, pose.ahead)
    thickness = -(-width // _MOST_RAYS)
    columns = []
    for x in range(0, width, thickness):
        right = (x + (thickness - width) / 2) / focal
        # The direction is deliberately not a unit vector. Distances are then
        # measured straight ahead, which keeps straight walls from looking
        # curved.
        crossings, faces_x, behind = caster.cast(ahead_x - ahead_y * right,
                                                 ahead_y + ahead_x * right)
        column = bytearray(bare)
        floor, near = caster.underfoot, height - horizon
        for distance, tile in crossings:
            far = min(near, int(rise / distance + 0.5))
            if floor and far < near:
                low, high = horizon + far, horizon + near
                column[low:high] = floors[floor][low:high]
                if floor == _SEAM:
                    low, high = max(0, horizon - near), max(0, horizon - far)
                    column[low:high] = floors[floor][low:high]
            ground, floor, near = floor, tile, far
        light = light_at(distance * hypot(1, right)) * (
            0.95 if faces_x else 0.74) * (0.72 if tile == Tile.POST else 1)
        if abs(right * distance) > 0.5 + WALL_THICKNESS / 2:
            light *= _SIDE_PASSAGE_LIGHT
        ramp = lighting.WALL
        if tile == Tile.BLANK:  # A gap in the border, or too far to see.
            light = 0
        elif ground == Tile.EXIT:
            ramp, light = lighting.EXIT, 0.3 + 0.3 * light
        elif Tile.PATTERN in (tile, behind):
            ramp = lighting.PATTERN
        strip = _wall(ramp, ramp.lit(light), int(rise / distance + 0.5),
                      height)
        top = max(0, horizon - near)
        column[top:top + len(strip)] = strip
        for away, aside, mark in figures:
            if away < distance and abs(right * away - aside) < _FIGURE_RADIUS:
                _paint_figure(column, mark, away, right * away - aside, focal)
        columns += [column] * thickness
    pixels = bytearray().join(columns[:width])
    rows = [pixels[y::height] for y in range(height)]
    _point_at_openings(rows, scene.chart.maze, pose)
    return rows


def _point_at_openings(rows: Rows, maze: Maze, pose: Pose) -> None:
    """Draw an arrow at each side on which the player's cell is open."""
    width, height = len(rows[0]), len(rows)
    size = min(width, height) // 16
    middle, margin = height * 11 // 20, width // 12  # Below the map.
    for turn in -1, 1:
        if maze.step(pose.cell, "NESW"[(round(pose.heading) + turn) % 4]):
            for rise in range(1 - size, size):
                length = size - abs(rise)
                left = (width - margin - size if turn > 0
                        else margin + size - length)
                fill_rect(rows, Rect(left, middle + rise, length, 1),
                          Tile.PLAYER)


def _caster(scene: Scene, eye: tuple[float, float]) -> RayCaster:
    """Return a ray caster for the cells that are within sight of the eye."""
    left, top = (round(at) - _SIGHT for at in eye)
    side = 4 * (2 * _SIGHT + 1)
    whole = Rect(0, 0, side, side)
    # The entry, the exit and the power pellets also colour the floor.
    ground = Scene(scene.chart, [_show_cell_edges, *scene.layers],
                   [mark for mark in scene.marks if not mark.sprite])
    rows = render(ground, _FineScale(4),
                  whole._replace(left=4 * left, top=4 * top))
    for edge in whole.inset(2).frame_in(whole):
        fill_rect(rows, edge, Tile.BLANK)
    edges = [cell + offset for cell in range(2 * _SIGHT + 2) for offset in (
        -0.5 - WALL_THICKNESS / 2, -0.5 + WALL_THICKNESS / 2,
        -_LINE_WIDTH / 2, _LINE_WIDTH / 2)]
    return RayCaster(b"".join(rows), edges[:side + 1], _SOLID,
                     (eye[0] - left, eye[1] - top))


def _show_cell_edges(crop: Crop) -> None:
    """Put a post at each corner, and a seam across each passage."""
    brush = Brush(crop)
    crop.paint("corner", brush.bare("corner", Tile.WALL), Tile.POST)
    for position in "north", "west":
        crop.paint(position, brush.corridors[position], _SEAM)


@lru_cache(maxsize=2)
def _floors(height: int, focal: float) -> tuple[bytes, dict[int, bytes]]:
    """Return precomputed pixel columns that show only floor and ceiling.

    The results are the column for a plain corridor, and a dictionary with a
    column for each floor tile.
    """
    horizon, rise = horizon_of(height), focal * WALL_HEIGHT / 2
    lights = [light_at(rise / abs(y + 0.5 - horizon))
              * (1 if y >= horizon else 0.42) for y in range(height)]
    floors = {tile: bytes([tile]) * height for tile in range(len(LOOKS))}
    for tile, (ramp, share, glow) in _FLOORS.items():
        floors[tile] = bytes(ramp.lit(share * light + glow)
                             for light in lights)
    return floors[Tile.CORRIDOR], floors


@lru_cache(maxsize=4096)
def _wall(ramp: Ramp, tile: int, half: int, height: int) -> bytes:
    """Return the visible part of a column of wall, with its bands."""
    strip = b""
    for foot, share in _MASONRY if ramp is lighting.PATTERN else _PANELLING:
        strip = strip.ljust(round(2 * half * foot), bytes(
            [ramp.first + round((tile - ramp.first) * share)]))
    hidden = max(0, half - horizon_of(height))
    return strip[hidden:hidden + height]


def _figures(scene: Scene, eye: tuple[float, float], ahead: tuple[float, float]
             ) -> list[tuple[float, float, Mark]]:
    """List the marks that float ahead, the farthest first.

    Each comes with how far ahead it is, and how far to the right.
    """
    figures = []
    for mark in scene.marks:
        dx, dy = mark.place[0] - eye[0], mark.place[1] - eye[1]
        distance = dx * ahead[0] + dy * ahead[1]
        if mark.tile != Tile.ENTRY and (
                EYE_SETBACK + _GEM_RADIUS < distance < _SIGHT):
            figures.append((distance, dy * ahead[0] - dx * ahead[1], mark))
    return sorted(figures, reverse=True)


def _paint_figure(column: bytearray, mark: Mark, distance: float,
                  beside: float, focal: float) -> None:
    """Paint one column of a sprite, or else of a floating diamond."""
    horizon = horizon_of(len(column))
    if mark.sprite:
        tiles = sprites.column(mark.sprite, mark.tile,
                               (1 + beside / _FIGURE_RADIUS) / 2 % 1)
        radius = _FIGURE_RADIUS
    else:
        facet = 1 if beside < 0 else 0.88
        tiles = [mark.tile] if mark.tile != Tile.EXIT else [
            lighting.EXIT.lit(facet), lighting.EXIT.lit(facet * 0.86)]
        radius = max(0, 1.4 * (_GEM_RADIUS - abs(beside)))
    half = radius * focal / distance
    edges = [max(0, min(len(column), round(
        horizon + half * (2 * row / len(tiles) - 1))))
        for row in range(len(tiles) + 1)]
    for tile, top, bottom in zip(tiles, edges, edges[1:]):
        if tile is not None:
            column[top:bottom] = bytes([tile]) * (bottom - top)

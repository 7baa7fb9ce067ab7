"""Floors whose tiles are shades: of distance, or of time."""

from collections.abc import Sequence

from gfx.board import SHADES, Floor, Tile, plain_floor
from mazegen import NEVER, Maze, MazeError, planes
from mazegen.carving import Timeline
from mazegen.progress import Progress
from mazegen.walls import SIDES, across

_SHADE_OF_MOMENT = bytes([Tile.WALL, *SHADES]).ljust(256, b"\xff")
_NEVER_IS_LAST = planes.table(lambda shade: shade or 255)
_CORRIDORS_MASK = planes.table(lambda tile: 255 * (tile == Tile.CORRIDOR))
_WITHOUT_CORRIDORS = planes.table(lambda tile: tile * (tile != Tile.CORRIDOR))


def distances_from_entry(maze: Maze, progress: Progress) -> Sequence[int]:
    """Return each cell's distance from the entry; -1 where there is no way."""
    if not maze.entry:
        raise MazeError("this file has no entry to measure from")
    return maze.distances(maze.entry, progress)


def heat_floor(maze: Maze, progress: Progress) -> Floor:
    """Return the floor that uses all the shades, from near to far."""
    distances = distances_from_entry(maze, progress)
    return distance_floor(maze, distances, max(distances), len(SHADES))


def distance_floor(maze: Maze, distances: Sequence[int], farthest: int,
                   shades: int) -> Floor:
    """Return a floor shaded up to a distance, and plain beyond it."""
    tiles = bytes(SHADES[distance * (shades - 1) // max(1, farthest)]
                  for distance in range(farthest + 1))
    # Longer than any distance, so that the last entry answers for -1 too.
    tiles = tiles.ljust(len(distances) + 1, bytes([Tile.CORRIDOR]))
    shades_of_cells = bytes(map(tiles.__getitem__, distances))
    return _shaded(maze, Floor(*[shades_of_cells] * 3))


def time_floor(maze: Maze, timeline: Timeline, progress: Progress) -> Floor:
    """Return the floor shaded by when it was carved."""
    north_side, east_side, south_side, west_side = SIDES
    east, south = (
        across(bytes(moment % NEVER for moment in plane), maze.width, side,
               0).translate(_SHADE_OF_MOMENT) for plane, side in (
            (timeline.west, east_side), (timeline.north, south_side)))
    passages = [plane.translate(_NEVER_IS_LAST) for plane in (
        east, south, across(south, maze.width, north_side, Tile.WALL),
        across(east, maze.width, west_side, Tile.WALL))]
    cells = bytearray()
    for y in range(maze.height):
        row = slice(y * maze.width, (y + 1) * maze.width)
        # A cell is carved with the first of its passages.
        cells.extend(map(min, *(plane[row] for plane in passages)))
        progress(y / maze.height)
    return _shaded(maze, Floor(bytes(cells), east, south))


def _shaded(maze: Maze, shades: Floor) -> Floor:
    """Return the plain floor, with these shades in place of its corridors."""
    return Floor(*(
        planes.either([planes.both([shade, plain.translate(_CORRIDORS_MASK)]),
                       plain.translate(_WITHOUT_CORRIDORS)])
        for plain, shade in zip(plain_floor(maze), shades)))

"""Animations, which the window, the terminal and the GIF all play.

An act (one part of an animation) stores the moment, or step number, at which
each cell changes. Drawing a frame only compares those moments with the current
step. A frame therefore costs the same in a maze of any size, and frames can be
drawn in any order.
"""

import sys
from array import array
from collections.abc import Callable
from functools import partial

from gfx.scene.crop import Crop, without
from gfx.scene.layers import Layer, Line, paint_floor
from gfx.scene.palette import Tile
from gfx.scene.picture import Mark, Scene
from gfx.scene.playback import Act
from gfx.scene.tilemap import TileMap
from mazegen import MazeError, MazeSpec, Search
from mazegen.base import planes
from mazegen.base.progress import Progress
from mazegen.builder import Builder
from mazegen.carving.timeline import NEVER

MOST_MOMENTS = 5000
"""The step limit. With more passages or visits, each step shows several."""

_SECONDS = 4.0
_PATH_SECONDS = 1.5
_LAST_LOOK_SECONDS = 1.0


class Moments:
    """The moment at which something happens to each cell."""

    def __init__(self, tilemap: TileMap, by_cell: "array[int]") -> None:
        """Split the moments into a plane of low bytes and one of high bytes.

        ``by_cell`` has a 16-bit number for each cell, from 1 to ``NEVER``.
        """
        width, low = tilemap.maze.width, sys.byteorder == "big"
        rows = [by_cell[start:start + width].tobytes() + b"\xff\xff"
                for start in range(0, len(by_cell), width)]
        rows.append(b"\xff\xff" * tilemap.stride)
        self._low = b"".join([row[low::2] for row in rows])
        self._high = b"".join([row[not low::2] for row in rows])

    def reached(self, crop: Crop, now: int) -> int:
        """Return the mask of the cells whose moment is ``now`` or earlier."""
        high, low = divmod(max(0, now), 256)
        earlier, about = crop.where(self._high, _below(high), _below(high + 1))
        return earlier | about & crop.where(self._low, _below(low + 1))[0]


def generation(tilemap: TileMap, spec: MazeSpec | None,
               progress: Progress) -> Act:
    """Return the act that shows a maze being carved and then braided.

    The maze is generated again from ``spec`` to find the order of the steps.

    Raises:
        MazeError: There is no spec, as for a loaded file.
    """
    if spec is None:
        raise MazeError("a loaded file or an edited maze has no generation to "
                        "replay")
    timeline = Builder(spec).timeline(spec.seed, MOST_MOMENTS, progress)
    moments = Moments(tilemap, timeline.north), Moments(tilemap, timeline.west)
    name = "arcade" if spec.arcade else spec.algorithm
    front = 1 + timeline.last // 80

    def carved(crop: Crop, now: int) -> dict[str, int]:
        north, west = (each.reached(crop, now) for each in moments)
        return {"north": north, "west": west, "cell": north | west
                | crop.moved(north, 0, -1) | crop.moved(west, -1, 0)}

    def paint(now: int, crop: Crop) -> None:
        for position in "corner", "north", "west":
            crop.paint(position, crop.bare(position, Tile.WALL), Tile.ROCK)
        earlier = carved(crop, now - front)
        for position, by_now in carved(crop, now).items():
            corridors = crop.corridors[position]
            crop.paint(position, without(corridors, earlier[position]),
                       Tile.FRONT)
            crop.paint(position, without(corridors, by_now), Tile.ROCK)

    return Act(timeline.last, _SECONDS,
               lambda now: Scene.of(tilemap, partial(paint, now)),
               lambda now: f"{name}: step {now} of {timeline.last}")


def search(tilemap: TileMap, found: Search, caption: Callable[[int], str],
           progress: Progress) -> list[Act]:
    """Return the acts that show a solver's search and the path it found.

    ``caption`` is a callback that returns the status line, given the number of
    cells visited so far.
    """
    reached, left, counts = _visit_moments(tilemap, found, progress)
    steps = len(counts) - 1
    batch = _visits_a_moment(found)

    def paint(now: int, crop: Crop) -> None:
        visited = reached.reached(crop, now)
        if left:
            paint_floor(crop, visited, Tile.SPENT)
            paint_floor(crop, without(visited, left.reached(crop, now)),
                        Tile.VISITED)
        else:
            paint_floor(crop, visited, Tile.VISITED)
            crop.paint("cell", _frontier(crop, visited), Tile.FRONT)

    def scene_at(now: int) -> Scene:
        scene = Scene.of(tilemap, partial(paint, now))
        made = min(now * batch, len(found.visited))
        return scene.with_marks(*(Mark(cell, Tile.PLAYER) for cell
                                  in found.visited[max(0, made - 1):made]))

    way = growing_path(tilemap, found.letters or "", partial(paint, steps + 1))
    way = way._replace(caption_at=lambda _: caption(counts[-1]))
    return [Act(steps, _SECONDS, scene_at, lambda now: caption(counts[now])),
            way, Act(0, _LAST_LOOK_SECONDS, lambda _: way.scene_at(way.steps),
                     way.caption_at)]


def growing_path(tilemap: TileMap, letters: str, *beneath: Layer) -> Act:
    """Return the act that draws a path step by step from the entry.

    ``letters`` are the path's steps. ``beneath`` are layers to paint under it.
    """
    line = Line(tilemap, Tile.PATH, tilemap.maze.entry or (0, 0))
    steps = max(1, min(len(letters), MOST_MOMENTS))
    drawn = 0

    def scene_at(now: int) -> Scene:
        nonlocal drawn
        wanted = len(letters) * now // steps
        line.retract(letters[wanted:drawn])
        line.extend(letters[drawn:wanted])
        drawn = wanted
        return Scene.of(tilemap, *beneath, line)

    return Act(steps, _PATH_SECONDS, scene_at, lambda _: "")


def _visits_a_moment(found: Search) -> int:
    """Return how many of a search's visits one step of its animation shows."""
    return max(1, -(-len(found.visited) // MOST_MOMENTS))


def _visit_moments(tilemap: TileMap, found: Search, progress: Progress
                   ) -> tuple[Moments, Moments | None, list[int]]:
    """Return when each cell was reached and abandoned, and running totals.

    The totals count the cells reached by each step. A solver that walks
    abandons a cell when it leaves it for the last time, unless the cell is on
    the final path. A frontier solver, such as breadth-first search, abandons
    no cells, so the second result is None.
    """
    maze, indexes = tilemap.maze, found.visited.indexes
    reached, left = (planes.filled("H", NEVER, len(maze.walls))
                     for _ in range(2))
    counts, count, batch = [0], 0, _visits_a_moment(found)
    start = maze.index_of(maze.entry or (0, 0))
    giving_up = found.manner != "frontier"
    for moment, first in enumerate(range(0, len(indexes), batch), 1):
        for index in indexes[first:first + batch]:
            if reached[index] == NEVER:
                reached[index] = moment
                count += 1
            if index == start and found.manner == "filling":
                giving_up = False  # The remaining visits follow the path.
            if giving_up:
                left[index] = moment + 1
        counts.append(count)
        progress(first / len(indexes))
    for index in maze.indexes_along(maze.cell_at(start), found.letters or ""):
        left[index] = NEVER
    return (Moments(tilemap, reached), None if found.manner == "frontier"
            else Moments(tilemap, left), counts)


def _frontier(crop: Crop, visited: int) -> int:
    """Return the mask of unvisited cells one passage from a visited cell."""
    north, west = crop.corridors["north"], crop.corridors["west"]
    beside = (crop.moved(visited, 0, 1) & north
              | crop.moved(visited, 1, 0) & west
              | crop.moved(visited & north, 0, -1)
              | crop.moved(visited & west, -1, 0))
    return without(beside & crop.corridors["cell"], visited)


def _below(limit: int) -> bytes:
    """Return a lookup table: 255 for values below ``limit``, otherwise 0."""
    return b"\xff" * limit + bytes(256 - limit)

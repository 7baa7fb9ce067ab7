"""Animations, as plain values that the window and the GIF both play.

An act is one board whose shades say when each position changes. A frame only
reads those shades differently, so it costs the same at any size.
"""

from typing import NamedTuple

from gfx.board import SHADES, Floor, Sketch, Tile
from gfx.shading import distance_floor, distances_from_entry, time_floor
from mazegen import Builder, Maze, MazeError, MazeSpec, planes
from mazegen.progress import Progress

_SHADES_TO_FLOODED = planes.table(
    lambda tile: Tile.FLOODED if tile in SHADES else tile)


class Frame(NamedTuple):
    """A sketch, and the tile that each of its 256 tiles is shown as."""

    sketch: Sketch
    shown_as: bytes = bytes(range(256))


class Act(NamedTuple):
    """Shades that turn, one after another, from one tile into another."""

    sketch: Sketch
    shades: int
    seconds: float
    before: Tile
    front: Tile
    after: Tile
    walls: Tile = Tile.WALL

    def frame(self, share: float) -> Frame:
        """Return the frame some share of the way through."""
        front_length = 1 + self.shades // 80
        reached = round(share * (self.shades + front_length))
        shown_as = bytearray(range(SHADES.start))
        shown_as[Tile.WALL] = self.walls
        shown_as.extend(
            self.before if shade >= reached else
            self.front if shade >= reached - front_length else self.after
            for shade in range(len(SHADES)))
        return Frame(self.sketch, bytes(shown_as))


class Animation(NamedTuple):
    """Acts that follow one another."""

    acts: tuple[Act, ...]

    def frame(self, seconds: float) -> Frame | None:
        """Return the frame some time after the start; None after the end."""
        for act in self.acts:
            if seconds < act.seconds:
                return act.frame(seconds / act.seconds)
            seconds -= act.seconds
        return None


def generation(maze: Maze, spec: MazeSpec | None,
               progress: Progress) -> Animation:
    """Return the carving of a maze, braiding included."""
    if spec is None:
        raise MazeError("a loaded file does not say how it was generated")
    timeline = Builder(spec).timeline(spec.seed, 170, progress)
    moments = timeline.last
    sketch = Sketch(maze, floor=time_floor(maze, timeline, progress))
    return Animation((Act(sketch, moments, 4.0, Tile.ROCK, Tile.FRONT,
                          Tile.CORRIDOR, walls=Tile.ROCK),))


def search(maze: Maze, progress: Progress) -> Animation:
    """Return the flood from the entry up to the exit, then the path."""
    distances = distances_from_entry(maze, progress)
    exit = maze.exit
    farthest = distances[maze.index_of(exit)] if exit else -1
    if farthest < 0:  # With no exit in reach, the search covers all it can.
        farthest = max(distances)
    shades = min(farthest + 1, len(SHADES))
    floor = distance_floor(maze, distances, farthest, shades)
    flood = Act(Sketch(maze, floor=floor), shades, 2.5,
                Tile.CORRIDOR, Tile.FRONT, Tile.FLOODED)
    flooded = Floor(*(plane.translate(_SHADES_TO_FLOODED) for plane in floor))
    return Animation((flood, _path(Sketch(maze, SHADES, flooded),
                                   Tile.FLOODED)))


def story(maze: Maze, spec: MazeSpec | None, progress: Progress) -> Animation:
    """Return the generation, where it is known, and then the path."""
    carving = generation(maze, spec, progress).acts if spec else ()
    return Animation((*carving, _path(Sketch(maze, SHADES), Tile.CORRIDOR)))


def _path(sketch: Sketch, ground: Tile) -> Act:
    """Return the act that draws the path from the entry to the exit."""
    return Act(sketch, len(SHADES), 1.5, ground, Tile.PATH, Tile.PATH)

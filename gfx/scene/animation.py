"""Animations, which the window, the terminal and the GIF all play.

An act knows the moment at which each cell changes. A frame only compares those
with the time, so it costs the same at any size, and in any order.
"""

import sys
from array import array
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from gfx.scene.board import Board
from gfx.scene.crop import Crop, without
from gfx.scene.layers import Layer, Line, paint_floor
from gfx.scene.palette import Tile
from gfx.scene.picture import Scene
from mazegen import NEVER, Builder, MazeError, MazeSpec, Progress

MOST_MOMENTS = 5000
"""Up to this many passages or visits each get a step of their own."""

_SECONDS = 4.0
_PATH_SECONDS = 1.5


class Act(NamedTuple):
    """A part of an animation, and its scene after 0 up to ``steps`` steps."""

    steps: int
    seconds: float
    scene_at: Callable[[int], Scene]


class Moments:
    """The moment at which something happens to each cell."""

    def __init__(self, board: Board, by_cell: Sequence[int]) -> None:
        """Keep the moments as two planes of bytes.

        Args:
            board: The board whose cells they are.
            by_cell: An ``array("H")``: for each cell, 1 to ``NEVER``.
        """
        pairs = array("H", by_cell).tobytes()
        low = sys.byteorder == "big"
        self._low = board.plane(pairs[low::2], 255)
        self._high = board.plane(pairs[not low::2], 255)

    def reached(self, crop: Crop, now: int) -> int:
        """Return the mask of the cells whose moment has come.

        Args:
            crop: The cells to look at.
            now: The latest moment that counts.
        """
        high, low = divmod(max(0, now), 256)
        earlier, about = crop.where(self._high, _below(high), _below(high + 1))
        return earlier | about & crop.where(self._low, _below(low + 1))[0]


def generation(board: Board, spec: MazeSpec | None, progress: Progress) -> Act:
    """Return the carving of a maze, braiding included.

    Args:
        board: The maze's board.
        spec: What it was made from, which is carved again to learn the order.
        progress: Is told the share done.

    Raises:
        MazeError: There is no spec, as for a loaded file.
    """
    if spec is None:
        raise MazeError("a loaded file does not say how it was generated")
    timeline = Builder(spec).timeline(spec.seed, MOST_MOMENTS, progress)
    moments = Moments(board, timeline.north), Moments(board, timeline.west)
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
               lambda now: Scene.of(board, partial(paint, now)))


def search(board: Board, progress: Progress) -> list[Act]:
    """Return the flood from the entry up to the exit, then the path.

    Args:
        board: The maze's board.
        progress: Is told the share done.
    """
    maze = board.maze
    if not maze.entry:
        raise MazeError("this file has no entry to search from")
    distances = maze.distances(maze.entry, progress)
    last = distances[maze.index_of(maze.exit)] if maze.exit else -1
    last = (max(distances) if last < 0 else last) + 1
    steps = min(last, MOST_MOMENTS)
    moments = Moments(board, array("H", (
        far * steps // last + 1 if far >= 0 else NEVER for far in distances)))

    def paint(now: int, crop: Crop) -> None:
        paint_floor(crop, moments.reached(crop, now), Tile.FRONT)
        paint_floor(crop, moments.reached(crop, now - 1), Tile.VISITED)

    return [Act(steps, 2.5, lambda now: Scene.of(board, partial(paint, now))),
            growing_path(board, maze.solution, partial(paint, steps))]


def growing_path(board: Board, letters: str, *beneath: Layer) -> Act:
    """Return the act that draws a way from the entry.

    Args:
        board: The maze's board.
        letters: The way's steps.
        beneath: Layers that lie under it.
    """
    line = Line(board, Tile.PATH, board.maze.entry or (0, 0))
    steps = max(1, min(len(letters), MOST_MOMENTS))
    drawn = 0

    def scene_at(now: int) -> Scene:
        nonlocal drawn
        wanted = len(letters) * now // steps
        line.retract(letters[wanted:drawn])
        line.extend(letters[drawn:wanted])
        drawn = wanted
        return Scene.of(board, *beneath, line)

    return Act(steps, _PATH_SECONDS, scene_at)


class Playback:
    """Acts being played, one after another."""

    def __init__(self, acts: Sequence[Act]) -> None:
        """Stand at the start of the first act.

        Args:
            acts: At least one.
        """
        self._acts = acts
        self._seconds = 0.0
        self.duration = sum(act.seconds for act in acts)

    @property
    def finished(self) -> bool:
        """Whether the last act is over."""
        return self._seconds >= self.duration

    def advance(self, seconds: float) -> None:
        """Let some time pass.

        Args:
            seconds: How much.
        """
        self._seconds += seconds

    def scene(self) -> Scene:
        """Return what is to be seen now."""
        act, step = self._now()
        return self._acts[act].scene_at(step)

    def _now(self) -> tuple[int, int]:
        """Return the current act's number, and the steps that it has made."""
        seconds = self._seconds
        for number, act in enumerate(self._acts):
            if seconds < act.seconds:
                return number, int(seconds / act.seconds * (act.steps + 1))
            seconds -= act.seconds
        return number, act.steps


def _below(limit: int) -> bytes:
    """Return the table that turns the values below a limit into 255."""
    return b"\xff" * limit + bytes(256 - limit)

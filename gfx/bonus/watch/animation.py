"""Animations, which the window, the terminal and the GIF all play.

An act (one part of an animation) stores the moment, or step number, at which
each cell changes. Drawing a frame only compares those moments with the current
step. A frame therefore costs the same in a maze of any size, and frames can be
drawn in any order.
"""

from array import array
from collections.abc import Callable
from typing import Protocol

from gfx.bonus.scene.layers import Layer
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scene import Chart, Mark, Scene
from gfx.bonus.scene.square_chart import SquareChart
from gfx.bonus.watch.playback import Act
from gfx.bonus.watch.square_animator import SquareAnimator
from mazegen import MazeError, MazeSpec, Search
from mazegen.bonus import planes
from mazegen.bonus.replay.timeline import NEVER
from mazegen.progress import Progress

MOST_MOMENTS = 5000
"""The step limit. With more passages or visits, each step shows several."""

COLOURS = {
    "frontier": {Tile.PLAYER: "now", Tile.VISITED: "visited",
                 Tile.FRONT: "frontier"},
    "walker": {Tile.PLAYER: "now", Tile.VISITED: "kept",
               Tile.SPENT: "given up"},
    "filling": {Tile.PLAYER: "now", Tile.SPENT: "filled",
                Tile.VISITED: "searched"},
}
"""What the colours of a search mean, for each manner of solver."""

_SECONDS = 4.0
_PATH_SECONDS = 1.5
_LAST_LOOK_SECONDS = 1.0


class Animator(Protocol):
    """Makes the layers of the animations of one maze."""

    def carving(self, spec: MazeSpec, moments: int, progress: Progress
                ) -> tuple[int, Callable[[int], Layer]]:
        """Carve the maze again, in about ``moments`` steps or fewer.

        Return the number of steps, and a function that gives a step's layer.
        """

    def searching(self, reached: "array[int]", left: "array[int] | None"
                  ) -> Callable[[int], Layer]:
        """Return a function that gives the layer for a step of a search.

        The arguments say at which step each cell is reached and is given up.
        If ``left`` is None, the search's frontier is shown instead.
        """


def _animator(chart: Chart) -> Animator:
    """Return what makes the layers for a chart."""
    if isinstance(chart, SquareChart):
        return SquareAnimator(chart.maze.width)
    from gfx.bonus.tilings.tiling_chart import TilingChart  # It needs Pillow.
    assert isinstance(chart, TilingChart)
    return chart


def generation(chart: Chart, spec: MazeSpec | None,
               progress: Progress) -> Act:
    """Return the act that shows a maze being carved and then braided.

    The maze is generated again from ``spec`` to find the order of the steps.

    Raises:
        MazeError: There is no spec, as for a loaded file.
    """
    if spec is None:
        raise MazeError("a loaded file or an edited maze has no generation to "
                        "replay")
    last, layer_at = _animator(chart).carving(spec, MOST_MOMENTS, progress)
    name = "arcade" if spec.arcade else spec.algorithm
    return Act(last, _SECONDS, lambda now: Scene.of(chart, layer_at(now)),
               lambda now: f"{name}: step {now} of {last}")


def search(chart: Chart, found: Search, caption: Callable[[int, int], str],
           progress: Progress, most_visits: int = 0) -> list[Act]:
    """Return the acts that show a solver's search and the path it found.

    ``caption`` is a callback that returns the status line, given the numbers
    of cells and of visits so far. The searches of a race are all given the
    ``most_visits`` of any of them, so that their steps show as many visits.
    """
    batch = _visits_a_moment(most_visits or len(found.visited))
    reached, left, counts = _visit_moments(chart, found, batch, progress)
    steps = len(counts) - 1
    layer_at = _animator(chart).searching(reached, left)

    def visits_at(now: int) -> int:
        return min(now * batch, len(found.visited))

    def scene_at(now: int) -> Scene:
        scene, made = Scene.of(chart, layer_at(now)), visits_at(now)
        latest = map(chart.place_of, found.visited[max(0, made - 1):made])
        return scene.with_marks(*(Mark(at, Tile.PLAYER) for at in latest))

    def caption_at(now: int) -> str:
        return caption(counts[now], visits_at(now))

    way = growing_path(chart, found.letters or "", layer_at(steps + 1))
    way = way._replace(caption_at=lambda _: caption_at(steps))
    last_look = Act(0, _LAST_LOOK_SECONDS, lambda _: way.scene_at(way.steps),
                    way.caption_at)
    return [Act(steps, _SECONDS, scene_at, caption_at), way, last_look]


def growing_path(chart: Chart, letters: str, *beneath: Layer) -> Act:
    """Return the act that draws a path step by step from the entry.

    ``letters`` are the path's steps. ``beneath`` are layers to paint under it.
    """
    line = chart.line(Tile.PATH, chart.maze.entry or (0, 0))
    steps = max(1, min(len(letters), MOST_MOMENTS))
    drawn = 0

    def scene_at(now: int) -> Scene:
        nonlocal drawn
        wanted = len(letters) * now // steps
        line.retract(letters[wanted:drawn])
        line.extend(letters[drawn:wanted])
        drawn = wanted
        return Scene.of(chart, *beneath, line)

    return Act(steps, _PATH_SECONDS, scene_at, lambda _: "")


def _visits_a_moment(visits: int) -> int:
    """Return how many of a search's visits one step of its animation shows."""
    return max(1, -(-visits // MOST_MOMENTS))


def _visit_moments(chart: Chart, found: Search, batch: int, progress: Progress
                   ) -> "tuple[array[int], array[int] | None, list[int]]":
    """Return when each cell was reached and abandoned, and running totals.

    Each step shows ``batch`` visits, and the totals count the cells reached by
    each step. A solver that walks abandons a cell when it leaves it for the
    last time, unless the cell is on the final path. A frontier solver, such as
    breadth-first search, abandons no cells, so the second result is None.
    """
    maze, indexes = chart.maze, found.visited.indexes
    reached, left = (planes.filled("H", NEVER, len(maze.walls))
                     for _ in range(2))
    counts, count = [0], 0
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
    for index in maze.graph.indexes_along(maze.cell_at(start),
                                          found.letters or ""):
        left[index] = NEVER
    return reached, None if found.manner == "frontier" else left, counts

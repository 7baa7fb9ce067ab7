"""The walls, corridors, bridges and paths of a maze of any tiling, as curves.

The units are those of the tilings: neighbours are about 1 apart.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, compress, count, pairwise
from operator import not_

from gfx.bonus.tilings.curves import Curve, Segment, joined
from mazegen import Maze
from mazegen.bonus.graphs.graph_search import Steps
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.bonus.tilings.tiling import SHUT, Tiling


class Outline:
    """The shapes of one maze. Its methods take the numbers of cells.

    Attributes:
        tiling: The places of the cells.
        ways: The steps that lead out of each cell.
        bridges: Each cell that is a bridge, and the step that leads under it.
    """

    def __init__(self, maze: Maze) -> None:
        """Find the maze's ways and bridges."""
        self._maze, self.tiling = maze, maze.geometry
        self.ways = maze.graph.ways()
        self.bridges = self.tiling.bridges(maze.walls)

    @cached_property
    def centres(self) -> list[complex]:
        """The middle of each cell."""
        return list(map(self.tiling.centre, self.tiling.cells))

    @cached_property
    def _own_walls(self) -> list[tuple[int, ...]]:
        """For each cell, the sides whose walls it draws."""
        maze = self._maze
        walls = (maze.squares.walkable_walls if maze.tiling == SQUARE
                 else maze.walls)
        outer = self.tiling.outer_walls(bytes(map(bool, self.ways)))
        return list(map(_own_walls, self.tiling.steps, walls, outer))

    def walls_on_top(self, cell: int) -> int:
        """Return the wall bits of a weave's cell, as it is seen from above.

        A side that leads under a bridge is open too.
        """
        bits = self._maze.walls[cell]
        return bits & (bits >> 4)

    def walls(self, cells: Iterable[int],
              gaps: Collection[tuple[int, int]] = ()) -> list[Curve]:
        """Return some cells' walls, but for ``gaps``, each a cell and a side.

        A wall between two cells belongs to the one with the higher number.
        """
        own_walls = self._own_walls.copy() if gaps else self._own_walls
        for cell, gap in gaps:
            own_walls[cell] = tuple(set(own_walls[cell]) - {gap})
        corners_of, places = self.tiling.corners, self.tiling.cells

        def segments() -> Iterator[Segment]:
            for cell in cells:
                if sides := own_walls[cell]:
                    corners = corners_of(places[cell])
                    corners.append(corners[0])
                    for side in sides:
                        yield corners[side], corners[side + 1]

        return self._curves(joined(segments()))

    def corridors(self, more: Sequence[Segment]) -> list[Curve]:
        """Return the middle lines of all the passages, and ``more`` lines."""
        if self.tiling.is_curved:
            return self._curves(joined(self._curved_segments(more)))
        centres = self.centres
        passages = ((centres[cell], centres[cell + step])
                    for cell, steps in enumerate(self.ways)
                    for step in steps if step > 0)
        return self._curves(joined(chain(more, passages)))

    def _curved_segments(self, more: Sequence[Segment]) -> Iterable[Segment]:
        """Return ``more``, and the segments of passages that have bends."""
        places, ends = self.tiling.cells, (self._maze.entry, self._maze.exit)
        segments, needless = list(more), set()
        for cell, steps in enumerate(self.ways):
            routes = [self.tiling.waypoints(places[cell], places[cell + step])
                      for step in steps]
            segments += (segment for step, route in zip(steps, routes)
                         if step > 0 for segment in pairwise(route))
            # If all of a cell's passages set out the same way, none of them
            # needs to reach its middle.
            if len(routes) > 1 == len({route[1] for route in routes}) and (
                    places[cell] not in ends):
                needless.add(routes[0][0])
        # Passages may share a segment, which is then kept only once.
        return {frozenset(each): each for each in segments
                if needless.isdisjoint(each)}.values()

    def walk(self, cells: Sequence[int], gap: float = 0.56) -> list[Curve]:
        """Return the line of a walk.

        It is broken under each bridge, for ``gap`` on each side of the middle.
        """
        places, tiling = self.tiling.cells, self.tiling
        lines = [[tiling.centre(places[cell]) for cell in cells[:1]]]
        for cell, after in pairwise(cells):
            start, *route = tiling.waypoints(places[cell], places[after])
            if self.bridges.get((cell + after) // 2) == abs(after - cell) / 2:
                before_bridge = (route[0] - start) / 2 * (1 - gap)
                lines[-1].append(start + before_bridge)
                lines.append([route[0] - before_bridge])
            for point in route:
                if lines[-1][-2:-1] == [point]:  # This was a detour.
                    lines[-1].pop()
                else:
                    lines[-1].append(point)
        return self._curves([line for line in lines if len(line) > 1])

    def border(self, cell: int) -> Curve:
        """Return the closed line round one cell."""
        corners = self.tiling.corners(self.tiling.cells[cell])
        return self._curve([*corners, corners[0]])

    def side(self, cell: int, side: int) -> Curve:
        """Return the wall that would close one of a cell's passages."""
        corners = self.tiling.corners(self.tiling.cells[cell]) * 3
        return self._curve(corners[side:side + 2])

    def pattern(self) -> list[int]:
        """Return the closed cells, but not those outside a mask."""
        outside = self._maze.outside
        closed = compress(count(), map(not_, self.ways))
        return [cell for cell in closed if not (outside and outside[cell])]

    def edge(self) -> list[int]:
        """Return the open cells that lie at the rim or near a closed cell."""
        steps = self.tiling.steps
        closed = compress(count(), map(not_, self.ways))
        near_closed = {cell + step for cell in closed for step in steps[cell]}
        return [cell for cell in compress(count(), self.ways)
                if 0 in steps[cell] or cell in near_closed]

    def _curves(self, lines: list[list[complex]]) -> list[Curve]:
        """Let some lines bend as the tiling does."""
        return list(map(self._curve, lines))

    def _curve(self, line: list[complex]) -> Curve:
        """Let one line bend as the tiling does."""
        if not self.tiling.is_curved:
            return Curve(line)
        return Curve(line, list(map(self.tiling.turn, line, line[1:])))


def extent_of(tiling: Tiling) -> complex:
    """Return the width and the height that all the cells of a tiling fill."""
    corners = [corner for y, length in list(enumerate(tiling.rows))[-2:]
               for x in range(length) for corner in tiling.corners((x, y))]
    across = [corner.real for corner in corners]
    # An arc may reach beyond its corners, by as much on the left as the right.
    return complex(min(across) + max(across),
                   max(corner.imag for corner in corners))


@cache
def _own_walls(steps: Steps, walls: int, outer: int) -> tuple[int, ...]:
    """Return the sides whose walls a cell draws. A closed cell draws none."""
    return () if outer == SHUT else tuple(
        side for side, step in enumerate(steps)
        if walls >> side & 1 and (step < 0 or outer >> side & 1))

"""Adding loops to a perfect maze whose cells may have any shape.

``ways`` has each cell's open steps, and ``possible`` has all its steps.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from mazegen.bonus.dice import Dice
from mazegen.bonus.graphs.graph_search import Edge, Steps, join
from mazegen.errors import MazeError
from mazegen.progress import Progress

Rule = Callable[[Edge], bool]
"""A function that tells whether a wall may be opened."""

_FEWEST_CELLS_SEARCHED = 30
_MOST_WALLS_COMPARED = 16


def any_wall(passage: Edge) -> bool:
    """Allow every wall to be opened."""
    return True


def without_dead_ends(ways: list[Steps], possible: Sequence[Steps], dice: Dice,
                      may_open: Rule = any_wall) -> Iterator[Edge]:
    """Open a wall of each dead end, into another dead end if there is one."""
    choose = dice.chooser()
    for cell, steps in enumerate(ways):
        if len(steps) == 1 and (walls := [
                step for step in possible[cell]
                if step not in steps and may_open((cell, cell + step))]):
            best = [step for step in walls if len(ways[cell + step]) == 1]
            passage = cell, cell + choose(best or walls)
            join(ways, [passage])
            yield passage


def detours(ways: list[Steps], possible: Sequence[Steps], count: int,
            dice: Dice, progress: Progress,
            may_open: Rule = any_wall) -> Iterator[Edge]:
    """Open up to ``count`` walls whose two sides are far apart.

    Each is the best of a few random walls, measured in the maze as it is by
    then, so two new passages seldom lie side by side.
    """
    # Each loop has this many cells to itself, so no search need go farther.
    share = len(ways) // max(1, count)
    most_cells = _FEWEST_CELLS_SEARCHED + share // 2
    walls = deque[Edge]()
    unseen = (
        (cell, cell + step) for cell in dice.shuffled(range(len(ways)))
        for step in possible[cell] if step > 0 and step not in ways[cell])
    wanted = min(share + 1, _MOST_WALLS_COMPARED)
    for done in range(count):
        progress(done / count)
        some = list(islice(filter(may_open, unseen), wanted))
        # Once all were seen, the walls that lost get another chance.
        while walls and len(some) < wanted:
            if may_open(loser := walls.popleft()):
                some.append(loser)
        if not some:
            return
        some.sort(key=lambda wall: _detour(ways, wall, most_cells))
        join(ways, some[-1:])
        yield some.pop()
        walls += some


def too_many(count: int, most: int) -> MazeError:
    """Return the error for more loops than fit."""
    return MazeError(f"{count} loops do not fit in this maze: at most {most} "
                     "do", "loops")


def _detour(ways: Sequence[Steps], wall: Edge, most_cells: int) -> int:
    """Return the steps round a wall, or more if the search gave up."""
    start, goal = wall
    steps_to, queue = {start: 0}, [start]
    for cell in islice(queue, most_cells):
        for step in ways[cell]:
            if (neighbour := cell + step) not in steps_to:
                steps_to[neighbour] = steps_to[cell] + 1
                queue.append(neighbour)
        if goal in steps_to:
            return steps_to[goal]
    return most_cells + steps_to[queue[-1]]

"""Seven algorithms in their textbook form, for cells of any shape.

``ways[cell]`` has the steps from a cell to each of its neighbours. A cell that
the maze must not use has no steps. Each function yields the passages of a
perfect maze, as pairs of cells.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from mazegen.bonus.dice import Dice
from mazegen.bonus.graphs import union_find
from mazegen.bonus.graphs.graph_search import Edge, Steps

Ways = Sequence[Steps]


def backtracker(ways: Ways, dice: Dice) -> Iterator[Edge]:
    """Walk into unvisited cells, and step back when there is none."""
    cell = _first_cell(ways)
    visited, numbers = _marked(ways, cell), dice.numbers()
    # Only a cell that had another way on is worth stepping back to.
    forks = []
    while True:
        steps = []
        for step in ways[cell]:
            if not visited[cell + step]:
                steps.append(step)
        if steps:
            if len(steps) > 1:
                forks.append(cell)
            neighbour = cell + steps[next(numbers) % len(steps)]
            yield cell, neighbour
            visited[neighbour] = True
            cell = neighbour
        elif forks:
            cell = forks.pop()
        else:
            return


def hunt_and_kill(ways: Ways, dice: Dice) -> Iterator[Edge]:
    """Walk until stuck, and go on from the first cell that has a way on."""
    cell = _first_cell(ways)
    visited, choose = _marked(ways, cell), dice.chooser()
    to_hunt: list[int] = []
    while True:
        if steps := [step for step in ways[cell] if not visited[cell + step]]:
            heappush(to_hunt, cell)
            yield cell, (cell := cell + choose(steps))
            visited[cell] = True
        elif to_hunt:
            cell = heappop(to_hunt)
        else:
            return


def growing_tree(ways: Ways, dice: Dice) -> Iterator[Edge]:
    """Grow from the newest active cell, or half the time from a random one."""
    choose = dice.chooser()
    active = [choose(_cells(ways))]
    visited, oldest = _marked(ways, active[0]), 0
    while oldest < len(active):  # The cells before the oldest are finished.
        place = choose((len(active) - 1, choose(range(oldest, len(active)))))
        cell = active[place]
        if steps := [step for step in ways[cell] if not visited[cell + step]]:
            active.append(cell + choose(steps))
            yield cell, active[-1]
            visited[active[-1]] = True
        elif place == len(active) - 1:
            active.pop()
        else:
            active[place] = active[oldest]
            oldest += 1


def prim(ways: Ways, dice: Dice) -> Iterator[Edge]:
    """Join a random cell of the frontier to the maze, again and again."""
    choose = dice.chooser()
    frontier = [choose(_cells(ways))]
    found, in_maze = _marked(ways, frontier[0]), bytearray(len(ways))
    while frontier:
        place = choose(range(len(frontier)))
        frontier[place], frontier[-1] = frontier[-1], frontier[place]
        cell = frontier.pop()
        if steps := [step for step in ways[cell] if in_maze[cell + step]]:
            yield cell + choose(steps), cell
        in_maze[cell] = True
        for step in ways[cell]:
            if not found[cell + step]:
                found[cell + step] = True
                frontier.append(cell + step)


def kruskal(ways: Ways, dice: Dice) -> Iterator[Edge]:
    """Open the walls in random order, unless that would make a loop."""
    walls = [(cell, cell + step) for cell, steps in enumerate(ways)
             for step in steps if step > 0]
    shuffled = (walls[place] for place in dice.shuffled(range(len(walls))))
    return union_find.join(list(range(len(ways))), shuffled, lambda wall: wall)


def wilson(ways: Ways, dice: Dice) -> Iterator[Edge]:
    """Walk at random to the maze, and add the walk without its loops."""
    cells, choose = _cells(ways), dice.chooser()
    in_maze = _marked(ways, choose(cells))
    # Only the latest step out of each cell is kept, which erases the loops.
    left_by = [0] * len(ways)
    for start in cells:
        cell = start
        while not in_maze[cell]:
            left_by[cell] = choose(ways[cell])
            cell += left_by[cell]
        cell = start
        while not in_maze[cell]:
            in_maze[cell] = True
            yield cell, (cell := cell + left_by[cell])


def aldous_broder(ways: Ways, dice: Dice) -> Iterator[Edge]:
    """Walk at random, and open the way into each cell on its first visit."""
    cells, choose = _cells(ways), dice.chooser()
    cell = choose(cells)
    visited, remaining = _marked(ways, cell), len(cells) - 1
    while remaining:
        earlier, cell = cell, cell + choose(ways[cell])
        if not visited[cell]:
            yield earlier, cell
            visited[cell] = True
            remaining -= 1


def _cells(ways: Ways) -> list[int]:
    """Return the cells that the maze may use."""
    return [cell for cell, steps in enumerate(ways) if steps]


def _first_cell(ways: Ways) -> int:
    """Return the first cell that the maze may use."""
    return next(cell for cell, steps in enumerate(ways) if steps)


def _marked(ways: Ways, cell: int) -> list[bool]:
    """Return a flag for each cell, of which only one is set."""
    flags = [False] * len(ways)  # A list is read faster than a bytearray.
    flags[cell] = True
    return flags


TABLE = {
    "backtracker": backtracker, "hunt-and-kill": hunt_and_kill,
    "growing-tree": growing_tree, "prim": prim, "kruskal": kruskal,
    "wilson": wilson, "aldous-broder": aldous_broder,
}
"""The algorithms that need no rows of squares, by their names."""

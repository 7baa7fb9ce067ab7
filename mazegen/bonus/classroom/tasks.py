"""The three tasks that a maze sets a plug-in."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, compress, count, islice
from typing import NamedTuple

from mazegen.bonus.dice import Dice
from mazegen.bonus.graphs import editing, graph_search
from mazegen.bonus.graphs.graph_search import Steps
from mazegen.bonus.graphs.wall_planes import SoundWalls
from mazegen.bonus.library.maze import Maze
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.bonus.solvers.solving import solve
from mazegen.walls import Cell

# To be sure that there is no way, a solver must try all that it can reach. So
# few cells leave enough time for a slow but right one, which tries every path.
_MOST_CELLS_IN_REACH = 30


class Task(NamedTuple):
    """One call of a plug-in's ``solve``.

    Attributes:
        maze: The maze to search. Its entry and its exit are the same in every
            task, so a solver that uses them and not its arguments is caught.
        ends: The start and the goal; None if the maze's file lacks either.
        cheapest: The least that a way can cost; None if there is no way.
        is_walled_off: Whether walls were added, so that there is no way.
    """

    maze: Maze
    ends: tuple[Cell, Cell] | None
    cheapest: int | None = None
    is_walled_off: bool = False


def own_ends(maze: Maze) -> tuple[Cell, Cell] | None:
    """Return the entry and the exit; None unless both are in the maze."""
    entry, exit = maze.entry, maze.exit
    if entry and exit and entry in maze and exit in maze:
        return entry, exit
    return None


def tasks_of(maze: Maze, cheapest: int | None) -> list[Task]:
    """Return the tasks for which a maze has room, with its own ends first.

    Args:
        maze: Any maze, either generated or read from a file.
        cheapest: The least that a way from its entry to its exit can cost.
    """
    maze = replace(maze, letters="", tunnels=())
    if maze.tiling == SQUARE:
        # A file may have gaps in its border, or walls that only one of their
        # two cells knows of. They must not mislead a solver that reads bits.
        maze = replace(maze, walls=SoundWalls(maze.squares.barriers))
    ways = maze.graph.ways()
    tasks = (Task(maze, own_ends(maze), cheapest), _other_cells(maze, ways),
             _walled_off(maze, ways))
    return [task for task in tasks if task]


def _other_cells(maze: Maze, ways: Sequence[Steps]) -> Task | None:
    """Return the task of finding the way between two other cells.

    If a tiny maze has no two such cells, its ends change places, provided
    that a way joins them.
    """
    own = own_ends(maze)
    ends = _far_apart(maze, ways) or (own and (own[1], own[0]))
    cheapest = solve(maze, "dijkstra", *ends).cost if ends else None
    return None if cheapest is None else Task(maze, ends, cheapest)


def _far_apart(maze: Maze, ways: Sequence[Steps]) -> tuple[Cell, Cell] | None:
    """Let the seed choose two cells that a way joins, and that are no ends."""
    dice = Dice(maze.seed or 0, b"marks")
    ends = set(map(maze.index_of, own_ends(maze) or ()))
    for start in dice.shuffled(compress(count(), ways)):
        if start in ends:
            continue
        others = [cell for cell in _nearest_first(ways, start)
                  if cell != start and cell not in ends]
        if others:
            # A short way would hide most mistakes, so take the farther half.
            goal = dice.chooser()(others[len(others) // 2:])
            return maze.cell_at(start), maze.cell_at(goal)
    return None


def _walled_off(maze: Maze, ways: Sequence[Steps]) -> Task | None:
    """Return the task of noticing that walls part the goal from the start.

    Both keep a passage, so that only a search can tell. That takes two
    passages with no cell in common, which a tiny maze may lack. The start and
    the goal are the maze's own ends wherever that is possible.
    """
    own = list(map(maze.index_of, own_ends(maze) or ()))
    for goal in chain(own[1:], compress(count(), ways)):
        for step in ways[goal]:
            for start in chain(own[:1], compress(count(), ways)):
                kept = goal, goal + step
                if start not in kept and any(start + each not in kept
                                             for each in ways[start]):
                    return Task(_with_walls_round(maze, ways, start, kept),
                                (maze.cell_at(start), maze.cell_at(goal)),
                                is_walled_off=True)
    return None


def _with_walls_round(maze: Maze, ways: Sequence[Steps], start: int,
                      avoid: Sequence[int]) -> Maze:
    """Return a maze in which only some cells near a start can be reached."""
    part = set(islice(_nearest_first(ways, start, avoid),
                      _MOST_CELLS_IN_REACH))
    walls = [(maze.cell_at(cell), maze.cell_at(cell + step))
             for cell in part for step in ways[cell]
             if cell + step not in part]
    return replace(editing.with_walls(maze, walls, closed=True),
                   seed=maze.seed, algorithm=maze.algorithm,
                   perfect=maze.perfect)


def _nearest_first(ways: Sequence[Steps], start: int,
                   avoid: Sequence[int] = ()) -> Iterator[int]:
    """Return a start and the cells that it reaches, without entering some."""
    marks = graph_search.new_marks(len(ways), start, *avoid)
    return chain.from_iterable(graph_search.layers(ways, [start], marks))

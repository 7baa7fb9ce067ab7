"""The two measures of how hard a maze is. ``Maze`` explains them."""

from itertools import permutations

from mazegen.bonus.difficulty.decoys import count_decoys, count_on_graph
from mazegen.bonus.graphs.walking import walked
from mazegen.bonus.library.floor_plan import FloorPlan
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.walls import IS_JUNCTION


def effort(maze: FloorPlan) -> int:
    """Add up the steps and the forks of the solution, and a square's turns."""
    letters, between = maze.walkable_solution, walked(maze)[1:-1]
    if maze.tiling != SQUARE:
        ways = maze.graph.ways()
        return len(letters) + sum(len(ways[cell]) > 2 for cell in between)
    barriers = maze.squares.barriers
    turns = sum(letters.count(first + second)
                for first, second in permutations("NESW", 2))
    forks = sum(IS_JUNCTION[barriers[cell]] for cell in between)
    return len(letters) + turns + forks


def decoys(maze: FloorPlan) -> int:
    """Count the wrong turns that lead far away from the solution."""
    if maze.tiling != SQUARE:
        return count_on_graph(maze.graph.ways(), walked(maze))
    return count_decoys(maze.squares.barriers, maze.width, walked(maze))

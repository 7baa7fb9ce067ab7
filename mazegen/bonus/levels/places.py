"""The places of a maze at which a game puts things: dead ends and doors."""

from mazegen import arguments
from mazegen.floor_plan import FloorPlan, Room
from mazegen.walls import Cell


def dead_ends(maze: FloorPlan) -> list[Cell]:
    """Return the cells that have one passage."""
    ways = maze.graph.all_ways()
    return maze.graph.cells_at(cell for cell, steps in enumerate(ways)
                               if len(steps) == 1)


def doors(maze: FloorPlan, room: Room) -> list[tuple[Cell, Cell]]:
    """Return the passages that lead out of a room."""
    if not isinstance(room, (tuple, list)) or tuple(room) not in maze.rooms:
        raise arguments.wrong("room", "one of the maze's rooms", room)
    left, top, width, height = room
    inside = [(x, y) for y in range(top, top + height)
              for x in range(left, left + width)]
    return [(cell, other) for cell in inside for other in maze.neighbours(cell)
            if other not in inside]

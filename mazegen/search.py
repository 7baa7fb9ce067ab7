"""Finding a shortest path, by breadth-first search.

The search visits the cells one step from the start, then those two steps away,
and so on. So the first path by which it reaches a cell is a shortest one.

A cell is given by its index in ``walls``. Neighbours must agree on the wall
between them, and the border must be closed.
"""

from mmap import mmap

from mazegen import engine
from mazegen.progress import Progress, ignore
from mazegen.walls import CLOSED, SIDES

Move = tuple[int, int]
"""What a step adds to a cell's index, and the code of the step's letter."""

Marks = bytearray | mmap
"""For each cell, the letter of the step that first led to it, or else 0."""

START_MARK = ord("*")
_CELLS_A_REPORT = 20_000


def shortest_path(walls: bytes, width: int, start: int, goal: int,
                  progress: Progress = ignore) -> str | None:
    """Return the letters of a shortest path, or None if there is no path."""
    if engine.uses_kernel(len(walls)):
        return engine.kernel.shortest_path(walls, width, [start], goal, [],
                                           progress)
    marks = bytearray(len(walls))
    spread(walls, moves_by_walls(width), start, goal, marks, progress)
    if not marks[goal]:
        return None
    return letters_to(goal, steps_by_letter(width), marks)


def spread(walls: bytes, moves: list[list[Move]], start: int, goal: int,
           marks: Marks, progress: Progress) -> None:
    """Mark the cells, the nearest first, until the goal has a mark."""
    marks[start] = START_MARK
    layer = [start]  # All the cells of a layer are equally far from the start.
    done, next_report = 0, _CELLS_A_REPORT
    while layer and not marks[goal]:
        next_layer = []
        for cell in layer:
            for step, letter in moves[walls[cell]]:
                neighbour = cell + step
                if not marks[neighbour]:
                    marks[neighbour] = letter
                    next_layer.append(neighbour)
        done += len(layer)
        if done >= next_report:
            progress(done / len(walls))
            next_report += _CELLS_A_REPORT
        layer = next_layer


def letters_to(goal: int, steps: dict[int, int], marks: Marks) -> str:
    """Follow the marks back from the goal, and return the path's letters."""
    letters = bytearray()
    cell = goal
    while marks[cell] != START_MARK:
        letter = marks[cell]
        letters.append(letter)
        cell -= steps[letter]
    letters.reverse()
    return letters.decode()


def steps_by_letter(width: int) -> dict[int, int]:
    """Return what each step adds to an index, by the code of its letter."""
    return {ord(side.letter): side.step(width) for side in SIDES}


def moves_by_walls(width: int) -> list[list[Move]]:
    """Return the possible moves for each of the 16 sets of wall bits.

    Looking them up is quicker than testing the four walls of every cell.
    """
    table = []
    for bits in range(CLOSED + 1):
        table.append([(side.step(width), ord(side.letter))
                      for side in SIDES if not bits & side.wall])
    return table

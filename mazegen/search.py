"""Finding a shortest path, by breadth-first search.

The search visits the cells one step from the start, then those two steps away,
and so on. So the first path by which it reaches a cell is a shortest one. The
cells at one distance are a layer. The layers are the queue of a textbook.

A cell is given by its index in ``walls``. Neighbours must agree on the wall
between them, and the border must be closed.
"""

from collections.abc import Iterator

from mazegen.progress import Progress, ignore
from mazegen.walls import CLOSED, SIDES

Move = tuple[int, int]
"""What a step adds to a cell's index, and the code of the step's letter."""

START_MARK = ord("*")
_CELLS_A_REPORT = 20_000


def shortest_path(walls: bytes, width: int, start: int, goal: int,
                  progress: Progress = ignore) -> str | None:
    """Return the letters of a shortest path, or None if there is no path."""
    # Each cell is marked with the letter of the step that first led to it.
    marks = bytearray(len(walls))
    marks[start] = START_MARK
    done, next_report = 0, _CELLS_A_REPORT
    # While it makes each layer, ``layers`` writes its cells' marks.
    for layer in layers(walls, moves_by_walls(width), [start], marks):
        if marks[goal]:
            return letters_to(goal, steps_by_letter(width), marks)
        done += len(layer)
        if done >= next_report:
            progress(done / len(walls))
            next_report += _CELLS_A_REPORT
    return None


def layers(walls: bytes, moves: list[list[Move]], layer: list[int],
           marks: bytearray) -> Iterator[list[int]]:
    """Yield a layer of marked cells, then those one step farther, and so on.

    Each cell is marked when it is first reached, and is never entered again.
    """
    while layer:
        yield layer
        next_layer = []
        for cell in layer:
            for step, letter in moves[walls[cell]]:
                neighbour = cell + step
                if not marks[neighbour]:
                    marks[neighbour] = letter
                    next_layer.append(neighbour)
        layer = next_layer


def letters_to(goal: int, steps: dict[int, int], marks: bytearray) -> str:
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

"""The rules that a maze or its file breaks."""

from collections.abc import Iterator

from mazegen.bonus import planes
from mazegen.bonus.analysis.measures import Region, is_corridor
from mazegen.bonus.errors import Problem
from mazegen.bonus.graphs.wall_planes import (
    IS_OPEN, OPENINGS, across, seen_from_neighbours,
)
from mazegen.bonus.library.maze import Maze
from mazegen.bonus.planes import translated
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.bonus.tilings.tiling import IS_USED
from mazegen.errors import quoted
from mazegen.walls import CLOSED, SIDES, Cell, label


def wall_problems(maze: Maze, region: Region) -> Iterator[Problem]:
    """Yield a problem for each rule that the grid breaks."""
    walls, width = maze.walls, maze.width
    disputed = gaps = b""
    # If the barriers are the walls, there is neither of these two faults.
    if maze.squares.barriers != walls:
        border = seen_from_neighbours(bytes(len(walls)), width, CLOSED)
        disputed = planes.both([
            planes.differences([walls, seen_from_neighbours(walls, width, 0)]),
            border.translate(OPENINGS)])
        gaps = planes.both([walls.translate(OPENINGS), border])
    cut_off = planes.both([translated(walls, IS_OPEN),
                           translated(region.reached, planes.IS_ZERO)])
    for code, faults, sentence in (
        ("incoherent-walls", disputed,
         "cell {cell} and its neighbour disagree on its {side} wall"),
        ("open-border", gaps, "cell {cell} has no {side} wall on the border"),
        ("disconnected", cut_off, "cell {cell} cannot be reached from "
         + label(region.start)),
        ("open-area", _centres_of_open_blocks(maze),
         "the 3x3 block around cell {cell} has no inner wall"),
    ):
        flags = translated(faults, planes.IS_SET)
        if (first := flags.find(1)) >= 0:
            side = next(side for side in SIDES if faults[first] & side.wall)
            message = sentence.format(cell=label(maze.cell_at(first)),
                                      side=side.name)
            if (total := flags.count(1)) > 1:
                message += f" ({total} such cells)"
            yield Problem(code, message)


def _centres_of_open_blocks(maze: Maze) -> bytes:
    """Return 1 at the centre of each 3x3 block with no inner wall."""
    # A block has twelve inner walls. Each of the centre's four neighbours has
    # three of them: all its walls except the one facing away from the centre.
    inner_walls = planes.either(
        translated(across(maze.squares.barriers, maze.width, side, CLOSED),
                   planes.table(lambda walls: walls & ~side.wall))
        for side in SIDES)
    return translated(inner_walls, planes.IS_ZERO)


def footer_problems(maze: Maze, region: Region) -> Iterator[Problem]:
    """Yield what a maze of squares lacks, and the first fault of its path.

    The footer is the entry, exit and path lines after the grid.
    """
    problem = path_problem(maze, region)
    # An unreadable line is already a problem, so do not also call it missing.
    unreadable = problem in maze.file_problems
    # A drawing has no footer to lack. Its reader has searched for a path.
    is_unsolvable = problem and not _is_hex_file(maze)
    if not (maze.letters or is_unsolvable):
        lacks = ("the path" if maze.exit or unreadable else
                 "the exit and the path" if maze.entry else
                 "the entry, the exit and the path")
        last = label((maze.width - 1, maze.height - 1))
        yield Problem("missing-footer",
                      f"after its last cell, {last}, the file lacks {lacks}")
    yield from maze.file_problems
    if problem and not unreadable:
        yield problem


def tiling_problems(maze: Maze, region: Region) -> Iterator[Problem]:
    """Yield the problems of a maze of another tiling than squares."""
    cut_off = planes.both([maze.walls.translate(IS_USED),
                           translated(region.reached, planes.IS_ZERO)]).find(1)
    if cut_off >= 0:
        yield Problem("disconnected", f"cell {label(maze.cell_at(cut_off))} "
                      f"cannot be reached from {label(region.start)}")
    else:
        yield from (each for each in maze.file_problems
                    if each.code == "disconnected")
    if problem := path_problem(maze, region):
        yield problem
    elif maze.exit and not maze.letters:
        yield Problem("missing-footer", "the file lacks the path from "
                      f"{label(region.start)} to {label(maze.exit)}")
    yield from (each for each in maze.file_problems
                if each.code == "incoherent-fields")


def path_problem(maze: Maze, region: Region) -> Problem | None:
    """Return the most basic fault of the ends and the path, on any tiling."""
    # The reader notes the faults that the maze itself can no longer show.
    noted = {each.code: each for each in maze.file_problems}
    if "bad-endpoints" in noted:
        return noted["bad-endpoints"]
    if fault := _endpoint_fault(maze):
        return Problem("bad-endpoints", fault + _hint_to_swap(maze))
    if "bad-path" in noted:
        return noted["bad-path"]
    if not (maze.entry and maze.exit):
        return None
    entry, exit, steps = label(maze.entry), label(maze.exit), len(maze.letters)
    if region.shortest is None and not _is_hex_file(maze):
        return Problem("bad-path", f"there is no way from the entry {entry} "
                       f"to the exit {exit}")
    if not steps:
        return None
    if fault := _path_fault(maze, maze.entry, maze.exit):
        return Problem("bad-path", fault + _hint_to_swap(maze))
    shortest = len(region.shortest or "")
    if steps != shortest:
        return Problem("path-not-shortest", f"the path from {entry} to {exit} "
                       f"takes {steps} steps, but {shortest} will do")
    return None


def _is_hex_file(maze: Maze) -> bool:
    """Tell whether a maze's ends and path are the footer of a hex file."""
    return maze.format == "hex" and maze.tiling == SQUARE


def _hint_to_swap(maze: Maze) -> str:
    """Return a hint if the footer is right with each row before its column."""
    if not (maze.entry and maze.exit and _is_hex_file(maze)):
        return ""
    entry, exit = maze.entry[::-1], maze.exit[::-1]
    swapped = Maze(maze.width, maze.height, maze.walls, entry, exit,
                   maze.letters)
    if _endpoint_fault(swapped):
        return ""
    ends = f"from {label(entry)} to {label(exit)}"
    if not maze.letters:
        return f"; the ends fit if x and y are swapped, {ends}"
    if _path_fault(swapped, entry, exit):
        return ""
    return f"; the path fits if x and y are swapped, {ends}"


def _endpoint_fault(maze: Maze) -> str | None:
    """Return what is wrong with the entry or the exit, or None."""
    span = f"from 0,0 to {label((maze.width - 1, maze.height - 1))}"
    for name, cell in ("entry", maze.entry), ("exit", maze.exit):
        if cell is None:
            if maze.letters:
                return f"there is a path, but no {name} {span}"
        elif cell not in maze:
            return f"the {name} {label(cell)} is not among the cells {span}"
        elif not is_corridor(maze, cell):
            return f"the {name} {label(cell)} is closed on all sides"
    if maze.entry and maze.entry == maze.exit:
        return f"the entry and the exit are both {label(maze.entry)}"
    return None


def _path_fault(maze: Maze, entry: Cell, exit: Cell) -> str | None:
    """Return a message that says where the path goes wrong, or None."""
    walked = maze.walkable_solution
    if maze.tiling == SQUARE:  # Counting is much quicker than walking.
        last = (entry[0] + walked.count("E") - walked.count("W"),
                entry[1] + walked.count("S") - walked.count("N"))
    else:
        last = maze.path()[-1]
    if len(walked) < len(maze.letters):
        letter = maze.letters[len(walked)]
        why = "meets a wall" if letter in "NESW" else "is not N, E, S or W"
        return (f"step {len(walked) + 1}, {quoted(letter)} from cell "
                f"{label(last)}, {why}")
    if last != exit:
        return f"the path ends at {label(last)}, not at the exit {label(exit)}"
    return None

"""The report on a maze: what kind it is, and what is wrong with it."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from mazegen import planes
from mazegen.bfs import bfs_layers, route_to
from mazegen.carving.braid import FEWEST_LOOPS
from mazegen.errors import MazeError, quoted
from mazegen.maze import Maze
from mazegen.walls import (
    CLOSED, IS_CLOSED, IS_DEAD_END, SIDES, Cell, across, label,
    seen_from_neighbours,
)

_IS_SET = planes.table(bool)
_IS_ZERO = planes.table(lambda value: not value)
_ALL_BITS_IF_SET = planes.table(lambda value: CLOSED if value else 0)
_IS_NOT_CLOSED = planes.table(lambda walls: walls != CLOSED)
_OPENINGS = planes.table(lambda walls: ~walls & CLOSED)
_BIT_COUNT = planes.table(int.bit_count)


@dataclass(frozen=True)
class Problem:
    """One broken rule: its code, and a sentence that names a cell."""

    code: str
    message: str


@dataclass(frozen=True)
class Report:
    """The facts about a maze; the counts are those of the entry's region.

    ``kind`` is "perfect", "board" or "other". ``solution_length`` is that of
    a shortest path, whatever the file says, and None if there is none.
    """

    width: int
    height: int
    kind: str
    loops: int
    dead_ends: int
    junctions: int
    solution_length: int | None
    problems: tuple[Problem, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return the report as ``--check --json`` prints it."""
        return {**asdict(self), "problems": list(map(asdict, self.problems))}

    def to_text(self) -> str:
        """Return the report as ``--check`` prints it."""
        steps = self.solution_length
        lines = [
            f"Size:          {self.width}x{self.height}",
            f"Kind:          {self.kind}",
            f"Loops:         {self.loops}",
            f"Dead ends:     {self.dead_ends}",
            f"Junctions:     {self.junctions}",
            f"Shortest path: {'none' if steps is None else f'{steps} steps'}",
            f"Problems:      {len(self.problems) or 'none'}",
            *(f"  {each.code}: {each.message}" for each in self.problems),
        ]
        return "\n".join(lines) + "\n"


def analyse(maze: Maze) -> Report:
    """Measure a maze and check it against every rule."""
    if not isinstance(maze, Maze):
        raise MazeError("analyse takes a maze, as Maze.from_text gives, not "
                        + quoted(maze), "maze")
    entry, exit = _corridor(maze, maze.entry), _corridor(maze, maze.exit)
    start = _in_largest_region(maze) if entry is None else entry
    region = bytearray(len(maze.walls))
    cells = sum(map(len, bfs_layers(maze.barriers, maze.width, start, region)))
    shortest = None
    if entry is not None and exit is not None and region[exit]:
        shortest = len(route_to(exit, maze.width, region))

    ways_out = planes.both([maze.barriers.translate(_OPENINGS),
                            region.translate(_ALL_BITS_IF_SET)]
                           ).translate(_BIT_COUNT)
    passages = sum(count * ways_out.count(count) for count in range(1, 5)) // 2
    loops = passages - cells + 1
    dead_ends = _count_dead_ends(maze, region)
    wall_problems = list(_wall_problems(maze, region, start))

    kind = "other"
    if not wall_problems and cells > 1:
        if loops == 0:
            kind = "perfect"
        elif (loops >= FEWEST_LOOPS and not dead_ends
              and _corners_and_centre_are_open(maze)):
            kind = "board"
    return Report(maze.width, maze.height, kind, loops, dead_ends,
                  ways_out.count(3) + ways_out.count(4), shortest,
                  (*wall_problems, *_footer_problems(maze, shortest)))


def _corridor(maze: Maze, cell: Cell | None) -> int | None:
    """Return a cell's index if it is in the maze and not closed."""
    if cell is None or cell not in maze:
        return None
    index = maze.index_of(cell)
    return None if maze.walls[index] == CLOSED else index


def _in_largest_region(maze: Maze) -> int:
    """Return a cell of the largest connected region."""
    # A cell with no passage is a region of one: skip those in C.
    reached = bytearray(maze.barriers.translate(IS_CLOSED))
    largest, best = 1, max(0, maze.walls.translate(IS_CLOSED).find(0))
    start = 0
    while (start := reached.find(0, start)) >= 0:
        size = sum(map(len, bfs_layers(maze.barriers, maze.width, start,
                                       reached)))
        if size > largest:
            largest, best = size, start
    return best


def _count_dead_ends(maze: Maze, region: bytearray) -> int:
    """Count the dead ends that have a second neighbour to open into."""
    closed = maze.walls.translate(IS_CLOSED).translate(_ALL_BITS_IF_SET)
    hemmed_in = seen_from_neighbours(closed, maze.width, CLOSED)
    return planes.both([
        maze.barriers.translate(IS_DEAD_END),
        hemmed_in.translate(IS_DEAD_END).translate(_IS_ZERO),
        region.translate(_IS_SET),
    ]).count(1)


def _corners_and_centre_are_open(maze: Maze) -> bool:
    """Tell whether the cells where a game starts its pieces are corridors."""
    right, bottom = maze.width - 1, maze.height - 1
    return all(_corridor(maze, cell) is not None for cell in (
        (0, 0), (right, 0), (0, bottom), (right, bottom),
        (maze.width // 2, maze.height // 2)))


def _wall_problems(maze: Maze, region: bytearray,
                   start: int) -> Iterator[Problem]:
    """Yield a problem for each rule that the grid breaks."""
    walls, width = maze.walls, maze.width
    border = seen_from_neighbours(bytes(len(walls)), width, CLOSED)
    disputed = planes.both([
        planes.differences([walls, seen_from_neighbours(walls, width, 0)]),
        border.translate(_OPENINGS)])
    gaps = planes.both([walls.translate(_OPENINGS), border])
    cut_off = planes.both([walls.translate(_IS_NOT_CLOSED),
                           region.translate(_IS_ZERO)])
    for code, faults, sentence in (
        ("incoherent-walls", disputed,
         "cell {cell} and its neighbour disagree on its {side} wall"),
        ("open-border", gaps, "cell {cell} has no {side} wall on the border"),
        ("disconnected", cut_off, "cell {cell} cannot be reached from "
         + label(maze.cell_at(start))),
        ("open-area", _centres_of_open_blocks(maze),
         "the 3x3 block around cell {cell} has no inner wall"),
    ):
        flags = faults.translate(_IS_SET)
        if (first := flags.find(1)) >= 0:
            side = next(side for side in SIDES if faults[first] & side.wall)
            message = sentence.format(cell=label(maze.cell_at(first)),
                                      side=side.name)
            if (total := flags.count(1)) > 1:
                message += f" ({total} such cells)"
            yield Problem(code, message)


def _centres_of_open_blocks(maze: Maze) -> bytes:
    """Return 1 at the centre of each 3x3 block with no inner wall."""
    # The twelve inner walls are the centre's, and those of its four
    # neighbours but the ones that face away from it.
    return planes.either(
        across(maze.barriers, maze.width, side, CLOSED).translate(
            planes.table(lambda walls: walls & ~side.wall))
        for side in SIDES
    ).translate(_IS_ZERO)


def _footer_problems(maze: Maze, shortest: int | None) -> Iterator[Problem]:
    """Yield what is missing from the footer, and the first thing wrong."""
    last = label((maze.width - 1, maze.height - 1))
    if maze.footer.extra:
        yield Problem("extra-footer", (
            f"after its last cell, {last}, the file has more than the entry, "
            f"the exit and the path: {maze.footer.extra}"))
    if not maze.solution:
        lacks = ("the entry, the exit and the path", "the exit and the path",
                 "the path")[min(maze.footer.lines, 2)]
        yield Problem("missing-footer",
                      f"after its last cell, {last}, the file lacks {lacks}")
    if fault := _endpoint_fault(maze):
        yield Problem("bad-endpoints", fault)
    elif maze.solution and maze.entry and maze.exit:
        if fault := _path_fault(maze, maze.entry, maze.exit):
            yield Problem("bad-path", fault)
        elif len(maze.solution) != shortest:
            yield Problem("path-not-shortest", (
                f"the path from {label(maze.entry)} to {label(maze.exit)} "
                f"takes {len(maze.solution)} steps, but {shortest} will do"))


def _endpoint_fault(maze: Maze) -> str | None:
    """Say what is wrong with the entry or the exit."""
    span = f"from 0,0 to {label((maze.width - 1, maze.height - 1))}"
    ends = ("entry", maze.entry), ("exit", maze.exit)
    for name, cell in ends[:maze.footer.lines]:
        if cell is None:
            return f"the {name} line is not a cell x,y {span}"
        if cell not in maze:
            return f"the {name} {label(cell)} is not among the cells {span}"
        if _corridor(maze, cell) is None:
            return f"the {name} {label(cell)} is closed on all sides"
    if maze.entry and maze.entry == maze.exit:
        return f"the entry and the exit are both {label(maze.entry)}"
    return None


def _path_fault(maze: Maze, entry: Cell, exit: Cell) -> str | None:
    """Say where the path goes wrong."""
    walked = maze.walkable_solution
    x, y = entry
    for side in SIDES:
        steps = walked.count(side.letter)
        x, y = x + steps * side.dx, y + steps * side.dy
    if len(walked) < len(maze.solution):
        letter = maze.solution[len(walked)]
        why = "meets a wall" if letter in "NESW" else "is not N, E, S or W"
        return (f"step {len(walked) + 1}, {quoted(letter)} from cell "
                f"{label((x, y))}, {why}")
    if (x, y) != exit:
        return (f"the path ends at {label((x, y))}, not at the exit "
                f"{label(exit)}")
    return None

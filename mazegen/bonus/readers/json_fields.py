"""Finding the fields of our JSON that disagree with the maze in it."""

from collections.abc import Iterator
from typing import Any

from mazegen.bonus import planes
from mazegen.bonus.errors import Problem
from mazegen.bonus.graphs.wall_planes import IS_OPEN
from mazegen.bonus.readers.contents import Contents
from mazegen.bonus.readers.endpoints import Clues
from mazegen.bonus.tilings.tiling import Tiling
from mazegen.errors import quoted
from mazegen.walls import CLOSED, SIDES, Cell, label

_SIDES = {side.letter: side for side in SIDES}


def of_squares(value: dict[str, Any], maze: Contents,
               clues: Clues) -> Iterator[Problem]:
    """Yield a problem for each field that disagrees with the "tiles"."""
    def problem(field: str, fact: str) -> Problem:
        return _problem(field, "tiles", fact)

    def cell_at(index: int) -> Cell:
        return index % maze.width, index // maze.width

    # Other programs have no "grid". They may count tiles, and leave gaps.
    is_ours = "grid" in value
    last = label(cell_at(len(maze.walls) - 1))
    for field, cells, tiles in (("width", maze.width, len(value["tiles"][0])),
                                ("height", maze.height, len(value["tiles"]))):
        stated = value.get(field, cells)
        if stated != cells and (is_ours or stated != tiles):
            yield problem(field, f"it is {quoted(stated)}, but the last cell "
                          f"is {last}")
    if is_ours and (cell := _first_difference(value["grid"], maze)):
        yield problem("grid", f"they differ at cell {label(cell)}")
    if value.get("solution") and (fault := _fault(value["solution"], maze)):
        yield problem("solution", fault)

    mouths = {(x, y) for y in maze.tunnels for x in (0, maze.width - 1)}
    if (is_ours or mouths) and (odd := mouths ^ set(clues.gaps)):
        yield problem("tunnels", "only one of them opens the outer wall at "
                      f"cell {label(min(odd))}")
    spawns = [maze.spawn] if maze.spawn else []
    for field, places in ("house", sorted(maze.house)), ("spawn", spawns):
        shut = [(x, y) for x, y in places
                if maze.walls[y * maze.width + x] == CLOSED]
        if shut and not _may_be_edited(value):
            yield problem(field, f"cell {label(shut[0])} is solid")
    index = _first_outside(maze.outside, maze.walls.translate(IS_OPEN))
    if index >= 0:
        yield problem("outside", f"cell {label(cell_at(index))} is open")


def of_tiling(value: dict[str, Any], tiling: Tiling, is_used: bytes,
              outside: bytes | None) -> Iterator[Problem]:
    """Yield a problem for each field that disagrees with the "passages"."""
    if (index := _first_outside(outside, is_used)) >= 0:
        yield _problem("outside", "passages",
                       f"cell {label(tiling.cell(index))} is open")
    if outside or _may_be_edited(value):
        return
    # Without a mask, a new maze reaches the last column and the last row.
    used = [cell for cell, flag in zip(tiling.cells, is_used) if flag]
    for axis, field in enumerate(("width", "height")):
        last = max(tiling.cells, key=lambda cell: cell[axis])
        if not any(cell[axis] == last[axis] for cell in used):
            yield _problem(field, "passages", "none of them goes as far as "
                           f"cell {label(last)}")


def _may_be_edited(value: dict[str, Any]) -> bool:
    """Tell whether edits may have closed any cell. They remove the seed."""
    return "seed" in value and value["seed"] is None


def _problem(field: str, other: str, fact: str) -> Problem:
    """Return the problem that one field disagrees with another."""
    return Problem("incoherent-fields",
                   f'"{field}" disagrees with "{other}": {fact}')


def _first_outside(outside: bytes | None, is_open: bytes) -> int:
    """Return the index of an open cell outside the mask; -1 if none is."""
    if not outside:
        return -1
    return planes.both([outside.translate(planes.IS_SET), is_open]).find(1)


def _first_difference(grid: Any, maze: Contents) -> Cell | None:
    """Return the first cell at which a "grid" is not the maze's own."""
    stated = grid if isinstance(grid, list) else []
    for y, walls in enumerate(planes.rows(maze.walls, maze.width)):
        row = stated[y] if y < len(stated) else []
        if not isinstance(row, list):
            return 0, y
        if row != list(walls):
            return next((x for x, bits in enumerate(walls)
                         if row[x:x + 1] != [bits]), maze.width), y
    return (0, maze.height) if len(stated) > maze.height else None


def _fault(solution: object, maze: Contents) -> str:
    """Say why a "solution" is no shortest path; return "" if it is one."""
    if solution == maze.letters or not maze.entry:
        return ""
    x, y = maze.entry
    for number, letter in enumerate(str(solution), 1):
        side = _SIDES.get(letter)
        if not side or maze.walls[y * maze.width + x] & side.wall:
            return (f"step {number}, {quoted(letter)} from cell "
                    f"{label((x, y))}, follows no passage")
        x, y = x + side.dx, y + side.dy
    if (x, y) != maze.exit:
        return f"it ends at {label((x, y))}, which is not the exit"
    if len(str(solution)) > len(maze.letters):
        return f"{len(maze.letters)} steps are enough to reach {label((x, y))}"
    return ""

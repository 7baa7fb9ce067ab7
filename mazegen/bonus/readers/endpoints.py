"""Choosing the entry and the exit of a maze that was read, and solving it."""

from collections.abc import Sequence
from itertools import compress
from typing import Any, NamedTuple

from mazegen.bonus.dice import Dice
from mazegen.bonus.ends import end_words
from mazegen.bonus.ends.end_words import as_end
from mazegen.bonus.graphs.square_search import bfs_layers, route_to
from mazegen.bonus.graphs.wall_planes import IS_OPEN, agreed_walls
from mazegen.bonus.masks import regions
from mazegen.bonus.readers.contents import Contents
from mazegen.errors import MazeError
from mazegen.search import shortest_path
from mazegen.walls import CLOSED, Cell, label

Wishes = tuple[object, object]
"""The entry and the exit that the user asked for. Each may be None."""


class Clues(NamedTuple):
    """The cells that a file suggests as ends; see ``Tiles`` for the fields."""

    entries: Sequence[Cell]
    exits: Sequence[Cell]
    gaps: Sequence[Cell] = ()
    usual_ends: Sequence[Cell] = ()
    has_rival_exits: bool = False


def settle(maze: Contents, clues: Clues, wishes: Wishes) -> Contents:
    """Return a maze with its two ends and a shortest path, if there is one.

    Each end is the first of these that there is: the user's wish, a mark, a
    gap in the outer wall, and the first or last open cell.
    """
    width, height = maze.width, maze.height
    walls = agreed_walls(maze.walls, width)
    is_open = walls.translate(IS_OPEN)
    # Our own JSON states its ends, even if edits have closed every passage.
    states_ends = maze.format == "json" and clues.entries and clues.exits
    if 1 not in is_open and not (states_ends and wishes == (None, None)):
        raise MazeError("it has no two open cells side by side")
    asked = [wish if wish is None else as_end(name, wish, width, height)
             for name, wish in zip(("entry", "exit"), wishes)]
    for name, end in zip(("entry", "exit"), asked):
        if isinstance(end, tuple) and walls[end[1] * width + end[0]] == CLOSED:
            raise MazeError(f"the {name} {label(end)} is closed on all sides",
                            name)
    if asked[0] == asked[1] and (isinstance(asked[0], tuple)
                                 or asked[0] == "centre"):
        raise MazeError("entry and exit must be different cells", "exit")

    if not asked[0] and len(marked := sorted(set(clues.entries))) > 1:
        raise MazeError(
            f"both {label(marked[0])} and {label(marked[1])} are marked as "
            "the entry: correct that, or choose with --set ENTRY=x,y")
    if not asked[1] and clues.has_rival_exits:
        raise MazeError("either G or F could mark the exit: correct that, or "
                        "choose with --set EXIT=x,y")
    entries = _other_than([asked[1]], [asked[0]] if asked[0]
                          else clues.entries[:1])
    exits = _other_than(entries, [asked[1]] if asked[1] else clues.exits)
    gaps = clues.gaps if len(set(clues.gaps)) == 2 else []
    outermost = [(index % width, index // width)
                 for index in (is_open.find(1), is_open.rfind(1))]
    if not entries:
        entries = _other_than(exits, gaps)[:1]
    if not exits:
        exits = _other_than(entries, gaps)[-1:]
    guessed = not entries, not exits
    if not entries:
        entries = _other_than(exits[:1], [*clues.usual_ends[:1], *outermost])
    if not exits:  # With the entry marked, a single gap is the way out.
        only_gap = clues.gaps if len(clues.gaps) == 1 else []
        exits = (_other_than(entries[:1], clues.usual_ends[1:])
                 or _other_than(entries[:1], [*outermost, *only_gap])[-1:])

    entry, exit = entries[0], exits[0]
    if isinstance(entry, str) or isinstance(exit, str):
        numbers = Dice(0, b"ends").numbers()
        start, *goals = end_words.choose(
            (entry, exit), walls, width, regions.beyond_edge(walls, width),
            (next(numbers), next(numbers)))
    else:
        start, *goals = (y * width + x for x, y in (entry, *exits))
    goal, path = _nearest(walls, width, start, goals)
    entry, exit = (divmod(index, width)[::-1] for index in (start, goal))
    notes = []
    guesses = [f"the entry is {label(entry)}", f"the exit is {label(exit)}"]
    if guesses := list(compress(guesses, guessed)):
        notes.append(f"it does not mark both ends, so {' and '.join(guesses)}"
                     "; to choose others, use --set ENTRY=x,y EXIT=x,y")
    return maze._replace(entry=entry, exit=exit, letters=path,
                         file_problems=(), notes=tuple(notes))


def _other_than(taken: Sequence[object], choices: Sequence[Any]) -> list[Any]:
    """Return the choices, without the cells that the other end has taken."""
    return [end for end in choices if isinstance(end, str) or end not in taken]


def _nearest(walls: bytes, width: int, start: int,
             goals: list[int]) -> tuple[int, str]:
    """Return the goal that is fewest steps away, and the path to it.

    If no goal can be reached, it is the first one, with an empty path.
    """
    if len(goals) == 1:  # This is the usual case, and the C kernel can do it.
        return goals[0], shortest_path(walls, width, start, goals[0]) or ""
    reached, wanted = bytearray(len(walls)), set(goals) - {start}
    for layer in bfs_layers(walls, width, [start], reached):
        if found := wanted.intersection(layer):
            return min(found), route_to(min(found), width, reached)
    return goals[0], ""

"""The documents of the mazes that were not generated: loaded or edited."""

from contextlib import suppress
from dataclasses import replace
from itertools import product

import mazegen
from gfx.bonus.controller.document import Document
from gfx.bonus.explore.facts import has_loops
from mazegen import Maze, MazeError, MazeGenerator, MazeSpec
from mazegen.bonus.analysis.repair import drawable, outlined
from mazegen.bonus.errors import counted
from mazegen.bonus.graphs.editing import with_shortest_path
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.bonus.rules import loops_lacking

NO_FAULT = "all rules kept"
_RULES = {
    "incoherent-walls": "a one-sided wall", "open-border": "an open border",
    "disconnected": "cells cut off", "open-area": "an open 3x3 block",
}


def loaded(maze: Maze, seed: int | None) -> Document:
    """Return the document of a loaded maze, repaired for drawing.

    ``seed`` is for the first maze generated afterwards; None means random.
    """
    notes, faults = list(maze.notes), []
    shortest = len(maze.letters) or None
    # Other forms than our own two need not obey our rules.
    if maze.format == "hex" or maze.tiling != SQUARE:
        report = mazegen.analyse(maze)
        shortest = report.solution_length
        faults = [f"{each.code}: {each.message}"
                  for each in report.problems]
        if shortest and not maze.letters:
            maze = with_shortest_path(maze)
            notes.append("the file has no path, so a shortest one is "
                         "shown")
    else:
        notes += (each.message for each in maze.file_problems)
        if not shortest:
            notes.append("there is no way from the entry to the exit")
    settle = drawable if faults else outlined
    return Document(settle(maze), shortest, None,
                    _spec_like(maze, not has_loops(maze), seed),
                    (*faults, *notes))


def changed_to(document: Document, maze: Maze, by_hand: bool) -> Document:
    """Return the document of an edited maze, whose path has been found."""
    spec = document.next_spec
    if spec and maze.entry and maze.exit and (maze.entry, maze.exit) != (
            document.maze.entry, document.maze.exit):
        with suppress(MazeError):  # New mazes keep the ends, if they can.
            spec = MazeGenerator.from_spec(replace(
                spec, entry=maze.entry, exit=maze.exit)).spec
    verdict = _verdict(maze, not spec or spec.perfect) if by_hand else ""
    return Document(maze, len(maze.letters) or None, None, spec,
                    verdict=verdict)


def _verdict(maze: Maze, perfect: bool) -> str:
    """Name the rules that a maze breaks, as a perfect maze or as a board."""
    report = mazegen.analyse(maze)
    faults = [] if maze.letters else ["no way to the exit"]
    faults += (_RULES[each.code] for each in report.problems
               if each.code in _RULES)
    if perfect and report.loops:
        faults.append(counted(report.loops, "loop"))
    elif not perfect and report.dead_ends:
        faults.append(counted(report.dead_ends, "dead end"))
    elif not (perfect or faults or report.kind == "board"):
        faults.append("too few loops" if loops_lacking(report.loops)
                      else "a closed corner or centre")
    return ", ".join(faults) or NO_FAULT


def _spec_like(maze: Maze, perfect: bool, seed: int | None) -> MazeSpec | None:
    """Return the valid spec closest to a maze, or None if there is none."""
    for (entry, exit), mode in product(
            [(maze.entry, maze.exit), (None, None)], [perfect, True]):
        with suppress(MazeError):
            return MazeGenerator(maze.width, maze.height, entry, exit, mode,
                                 seed, tiling=maze.tiling).spec
    return None

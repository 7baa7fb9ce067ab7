"""The JSON file of a maze whose cells are not plain squares."""

import json
from collections.abc import Iterable
from itertools import compress

from mazegen.bonus import planes
from mazegen.bonus.graphs.walking import walked
from mazegen.bonus.library.floor_plan import FloorPlan


def to_json(maze: FloorPlan) -> str:
    """Return a maze's file, which has a line for each list."""
    ways = maze.graph.ways()
    names = _names(maze.geometry.rows)
    lists: dict[str, Iterable[str]] = {
        "cells": compress(names, ways),
        "passages": [f"[{names[cell]}, {names[cell + step]}]"
                     for cell, steps in enumerate(ways)
                     for step in steps if step > 0],
        "path": [names[cell] for cell in walked(maze)]}
    if maze.mud_plane:
        lists["mud"] = compress(names, maze.mud_plane)
    if maze.letter_gaps:
        lists["letter_gaps"] = map(json.dumps, sorted(maze.letter_gaps))
    if maze.outside:
        lists["outside"] = map(str, map(list, planes.rows(maze.outside,
                                                          maze.width)))
    head = json.dumps({name: getattr(maze, name) for name in (
        "tiling", "width", "height", "entry", "exit", "seed")})
    return head[:-1] + "".join(f',\n "{name}": [{", ".join(items)}]'
                               for name, items in lists.items()) + "}\n"


def _names(rows: list[int]) -> list[str]:
    """Return "[x, y]" for each cell. Each number is formatted only once."""
    starts = [f"[{x}, " for x in range(max(rows))]
    names = []
    for y, length in enumerate(rows):
        ending = f"{y}]"
        names += [start + ending for start in starts[:length]]
    return names

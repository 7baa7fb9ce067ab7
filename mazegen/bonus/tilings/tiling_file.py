"""The JSON of a maze of another tiling: its cells, passages and path."""

from typing import Any

from mazegen.bonus import arguments
from mazegen.bonus.ends import end_words
from mazegen.bonus.errors import Problem
from mazegen.bonus.graphs import graph_search
from mazegen.bonus.graphs.graph_search import Edge, Steps
from mazegen.bonus.readers import json_fields
from mazegen.bonus.readers.contents import Contents
from mazegen.bonus.readers.endpoints import Wishes
from mazegen.bonus.tilings import end_cells
from mazegen.bonus.tilings.tiling import IS_USED, Tiling
from mazegen.bonus.tilings.tiling_table import geometry_of
from mazegen.errors import MazeError
from mazegen.walls import label


def read(value: dict[str, Any], name: str, wishes: Wishes) -> Contents:
    """Return the maze of the tiling ``name``, even if it breaks the rules."""
    for field in "width", "height", "entry", "exit", "cells", "passages":
        if field not in value:
            raise MazeError(f'it is a {name} maze, but has no "{field}"')
    width, height = (arguments.length(side, value[side])
                     for side in ("width", "height"))
    tiling = geometry_of(name, width, height)

    def numbers(field: str, cells: object) -> list[int]:
        return [tiling.index(arguments.cell_of(field, cell, tiling))
                for cell in arguments.items(field, cells)]

    listed = set(numbers("cells", value["cells"]))
    walls = _walls(tiling, listed, [
        numbers("passages", pair)
        for pair in arguments.items("passages", value["passages"])])
    ways = tiling.ways(walls)
    _check_bridges(tiling, walls, ways)
    outside = bytes(
        arguments.count("outside", place, 2)
        for row in arguments.items("outside", value.get("outside") or [])
        for place in arguments.items("outside", row)) or None
    if outside and len(outside) != tiling.size:
        raise MazeError('its "outside" must have 0, 1 or 2 for each cell')
    problems = [Problem("disconnected", f"cell {label(tiling.cell(cell))} has "
                        "no passage")
                for cell in sorted(listed) if not ways[cell]][:1]

    entry, exit = (
        arguments.cell_of(field, value[field], tiling) if wish is None
        else end_words.as_end(field, wish, width, height, tiling)
        for field, wish in zip(("entry", "exit"), wishes))
    path = numbers("path", value.get("path") or [])
    notes: list[str] = []
    if not any(ways) and wishes != (None, None):
        raise MazeError("it has no two open cells side by side")
    free = walls.translate(IS_USED)
    problems += json_fields.of_tiling(value, tiling, free, outside)
    if wishes != (None, None):
        entry, exit = end_cells.placed(tiling, (entry, exit), free, notes)
    start, goal = end_cells.choose(tiling, (entry, exit), walls, outside, 0)
    if wishes != (None, None):
        path = graph_search.shortest_path(ways, start, goal)
    walkable, fault = tiling.follow(ways, path)
    if path and path[0] != start:
        walkable = 0
        fault = f"starts at {label(tiling.cell(path[0]))}, not at the entry"
    elif fault:
        fault += f", in step {walkable}"
    if fault:
        path = path[:walkable]
        problems.append(Problem("bad-path", f"the path {fault}"))
    for cell in tiling.bridges(walls).keys() & {start, goal}:
        problems.append(Problem("bad-endpoints", "the end "
                                f"{label(tiling.cell(cell))} is a bridge"))
    seed = None if value.get("seed") is None else arguments.seed(value["seed"])
    return Contents(width, height, walls, tiling.cell(start),
                    tiling.cell(goal), tiling.letters(path), tuple(problems),
                    "json", tuple(notes), outside, tiling=name, seed=seed)


def _walls(tiling: Tiling, listed: set[int],
           passages: list[list[int]]) -> bytes:
    """Return each cell's walls, if all the passages are possible."""
    opened: list[Edge] = []
    for passage in passages:
        if (len(passage) != 2 or passage[0] == passage[1]
                or passage[1] - passage[0] not in tiling.steps[passage[0]]):
            fault = "does not join two neighbours"
        elif not listed.issuperset(passage):
            fault = 'has a cell that is not among its "cells"'
        else:
            opened.append((passage[0], passage[1]))
            continue
        cells = " to ".join(label(tiling.cell(cell)) for cell in passage[:3])
        raise MazeError(f"the passage from {cells} {fault}")
    return tiling.walls(opened)


def _check_bridges(tiling: Tiling, walls: bytes, ways: list[Steps]) -> None:
    """Raise ``MazeError`` unless each bridge leads straight across."""
    for cell, under in tiling.bridges(walls).items():
        across = set(tiling.steps[cell][:4]) - {under, -under}
        if set(ways[cell]) != across:
            raise MazeError(
                f"a passage runs under {label(tiling.cell(cell))}, so that "
                "cell must have exactly its two passages across")

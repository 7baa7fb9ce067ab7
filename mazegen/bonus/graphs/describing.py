"""A maze as a drawing in text, and as plain values for JSON."""

import json
from itertools import compress, count
from typing import Any

from mazegen.bonus import planes
from mazegen.bonus.library.floor_plan import FloorPlan
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.bonus.tilings.writing import to_json


def to_drawing(maze: FloorPlan) -> str:
    """Return a drawing of a maze of squares."""
    rows = [["##" if solid else "  " for solid in row]
            for row in maze.tiles()]
    for cell, mark in (maze.entry, "S "), (maze.exit, "E "):
        if cell and cell in maze:
            rows[2 * cell[1] + 1][2 * cell[0] + 1] = mark
    return "\n".join(map("".join, rows))


def to_dict(maze: FloorPlan) -> dict[str, Any]:
    """Return a maze in plain lists, numbers and strings."""
    if maze.tiling != SQUARE:
        return dict(json.loads(to_json(maze)))
    return {
        "width": maze.width, "height": maze.height,
        "entry": list(maze.entry) if maze.entry else None,
        "exit": list(maze.exit) if maze.exit else None,
        "solution": maze.letters, "seed": maze.seed,
        "grid": list(map(list, maze.grid)), "tiles": maze.tiles(),
        **extras(maze),
    }


def extras(maze: FloorPlan) -> dict[str, Any]:
    """Return, for JSON, the parts of a maze that a hex file leaves out."""
    parts: dict[str, Any] = {}
    if maze.spawn:
        parts.update(house=sorted(map(list, maze.house)),
                     spawn=list(maze.spawn), tunnels=list(maze.tunnels))
    if maze.rooms:
        parts.update(rooms=list(map(list, maze.rooms)))
    if maze.mud_plane:
        cells = maze.graph.cells_at(compress(count(), maze.mud_plane))
        parts.update(mud=list(map(list, cells)))
    if maze.letter_gaps:
        parts.update(letter_gaps=sorted(map(list, maze.letter_gaps)))
    if maze.outside:
        parts.update(outside=list(map(list, planes.rows(maze.outside,
                                                        maze.width))))
    return parts

"""The files of ``Maze.save``, which ``--export`` writes too."""

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import closing

from mazegen.bonus import arguments
from mazegen.bonus.analysis import repair
from mazegen.bonus.extras import require
from mazegen.bonus.files import Staging
from mazegen.bonus.game_maps import berkeley, tilesets, tmx
from mazegen.bonus.graphs.describing import to_dict
from mazegen.bonus.graphs.editing import with_shortest_path
from mazegen.bonus.levels.locking import Lock
from mazegen.bonus.library.floor_plan import FloorPlan
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.errors import MazeError, quoted
from mazegen.progress import Progress, ignore
from mazegen.walls import Cell

Objects = Mapping[str, Iterable[Cell | tuple[Cell, Cell] | Lock]]
"""For each name of an object, the cells, passages or locks that have one."""

_ENDINGS = ".txt", ".json", ".lay", ".tmx"


def save(maze: FloorPlan, path: object, objects: Objects | None) -> None:
    """Check the arguments of ``Maze.save``, and write all files or none."""
    if not isinstance(path, (str, os.PathLike)):
        raise arguments.wrong("path", "a file's name", path)
    name = os.fsdecode(path)
    ending = ending_of(name)
    if ending not in _ENDINGS:
        raise MazeError(f"cannot save {name}: the name must end in one of "
                        + ", ".join(_ENDINGS), "path")
    if objects and ending != ".tmx":
        raise MazeError(f"cannot save {name}: only a .tmx holds objects",
                        "objects")
    check_tiling(name, maze.tiling)
    if not maze.is_generated:  # Its file may have had faults.
        maze = repair.outlined(repair.drawable(maze))
    with closing(Staging()) as staging:
        staging.add(name, contents(maze, name, objects))
        if ending == ".tmx":
            staging.add(tileset_beside(name), tileset_of(maze))
        staging.commit()


def ending_of(path: str) -> str:
    """Return the ending of a file's name, in lower case."""
    return os.path.splitext(path)[1].lower()


def check_tiling(path: str, tiling: str) -> None:
    """Raise ``MazeError`` if a kind of file cannot hold a tiling."""
    if ending_of(path) == ".lay" and tiling != SQUARE:
        raise MazeError(f"cannot write {path}: a layout needs square cells, "
                        "without bridges")
    if ending_of(path) == ".tmx" and tiling not in tilesets.BY_TILING:
        raise MazeError(f"cannot write {path}: a Tiled map needs square cells "
                        "without bridges, or hexagons")


def contents(maze: FloorPlan, path: str, objects: Objects | None = None,
             progress: Progress = ignore) -> bytes:
    """Return the file that a name's ending asks for."""
    ending = ending_of(path)
    if ending == ".lay":
        return berkeley.layout(maze)
    if ending == ".tmx":
        return tmx.tmx(maze, path, _things(maze, objects or {}))
    if not maze.is_generated:  # Its path may not be a shortest one.
        maze = with_shortest_path(maze, progress)
    if ending == ".json":
        text = json.dumps(to_dict(maze), separators=(",", ":"))
        return text.encode() + b"\n"
    if not maze.letters:
        raise MazeError("this maze has no way from an entry to an exit, so "
                        "it cannot be written with a path")
    return maze.to_text().encode()


def tileset_beside(path: str) -> str:
    """Return the name of the picture of tiles that goes with a map."""
    return os.path.splitext(path)[0] + tilesets.TILESET_ENDING


def tileset_of(maze: FloorPlan) -> bytes:
    """Return the picture of tiles that goes with a maze's map."""
    require("image", "a Tiled map")
    return tilesets.BY_TILING[maze.tiling].picture()


def _things(maze: FloorPlan, objects: Objects) -> list[tmx.Thing]:
    """Check a user's objects, and return each one's name and place."""
    if not isinstance(objects, Mapping):
        raise arguments.wrong("objects", "a dict of names and cells", objects)
    things: list[tmx.Thing] = []
    for name, places in objects.items():
        if not (isinstance(name, str) and name.isprintable()):
            raise MazeError("an object's name must be text with no control "
                            f"characters, not {quoted(name)}", "objects")
        if isinstance(places, Lock):
            places = [places]
        things += [(name, _checked_place(maze, place))
                   for place in arguments.collection("objects", places)]
    return things


def _checked_place(maze: FloorPlan, place: object) -> tmx.Place:
    """Return a lock, both cells of a passage, or the one cell of a place."""
    graph = maze.graph
    match place:
        case Lock(door, key):
            return Lock(graph.passage("objects", door),
                        graph.checked("objects", key))
        case [[_, _], [_, _]]:
            return list(graph.passage("objects", place))
    return [graph.checked("objects", place)]

"""Loading the file that ``--plugin`` names."""

import os
import sys
from types import ModuleType
from typing import NamedTuple

from mazegen import algorithms
from mazegen.errors import MazeError
from mazegen.files import read_file
from mazegen.plugins import Plugin, failure
from mazegen.solvers import SOLVERS

_MOST_BYTES = 2**20


class Plugins(NamedTuple):
    """A file's algorithm and its solver. Each is None if it has none."""

    algorithm: str | None = None
    solver: str | None = None


def load_plugins(path: str) -> Plugins:
    """Run a Python file, and return its ``carve`` and its ``solve``."""
    source = read_file(path, _MOST_BYTES)
    name = os.path.splitext(os.path.basename(path))[0]
    if algorithms.is_taken(name) or name.lower() in SOLVERS:
        name = f"my-{name}"
    # The module's own name cannot hide another, even if the file is random.py.
    module = sys.modules["__plugin__"] = ModuleType("__plugin__")
    module.__file__ = path
    sys.path.append(os.path.dirname(os.path.abspath(path)))
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise failure(error, path) from error
    carve, solve = (Plugin(function, name) if callable(function) else None
                    for function in map(vars(module).get, ("carve", "solve")))
    if not (carve or solve):
        raise MazeError(f"{path} defines neither carve(cells, neighbours, "
                        "random) nor solve(maze, start, goal)")
    if carve:
        algorithms.accept_name(carve)
    return Plugins(carve, solve)

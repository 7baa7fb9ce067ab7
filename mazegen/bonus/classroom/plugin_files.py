"""Loading the files that ``--plugin`` names."""

import os
import sys
from collections.abc import Sequence
from types import CodeType, ModuleType
from typing import NamedTuple

from mazegen.bonus.algorithms import algorithm_table
from mazegen.bonus.classroom.plugins import failure
from mazegen.bonus.files import read_file
from mazegen.bonus.parameters.plugin import Plugin
from mazegen.bonus.solvers.solver_table import SOLVERS
from mazegen.errors import MazeError

_MOST_BYTES = 2**20


class Plugins(NamedTuple):
    """The algorithms and the solvers of some files, in the files' order."""

    algorithms: tuple[str, ...] = ()
    solvers: tuple[Plugin, ...] = ()


def load_plugins(paths: Sequence[str]) -> Plugins:
    """Run Python files, and return each ``carve`` and each ``solve``."""
    carvers: list[Plugin] = []
    solvers: list[Plugin] = []
    last, imported = len(sys.path), set(sys.modules)
    for number, path in enumerate(paths):
        # A file imports from its own folder, not from an earlier plug-in's.
        for name in set(sys.modules) - imported:
            file = getattr(sys.modules[name], "__file__", None)
            if file == os.path.join(sys.path[last], f"{name}.py"):
                del sys.modules[name]
        carve, solve = functions_in(compiled(path), number, last)
        name = unused_name(path, [*carvers, *solvers])
        if callable(carve):
            carvers.append(Plugin(carve, name))
            algorithm_table.accept_name(carvers[-1])
        if callable(solve):
            solvers.append(Plugin(solve, name))
    return Plugins(tuple(carvers), tuple(solvers))


def compiled(path: str) -> CodeType:
    """Return a file's code without running it, or raise ``MazeError``."""
    source = read_file(path, _MOST_BYTES)
    try:
        return compile(source, path, "exec", dont_inherit=True)
    except Exception as error:
        raise failure(error, path) from error


def functions_in(code: CodeType, number: int,
                 place: int) -> tuple[object, object]:
    """Run one file, and return its ``carve`` and its ``solve``.

    Args:
        code: The compiled file, which must define at least one of the two.
        number: How many plug-ins this process has loaded before.
        place: Where in ``sys.path`` to insert the file's folder.
    """
    path = code.co_filename
    sys.path.insert(place, os.path.dirname(os.path.abspath(path)))
    # This name cannot hide another module, even if the file is random.py.
    found = _run(code, f"__plugin{number or ''}__")
    carve, solve = found.get("carve"), found.get("solve")
    if not (callable(carve) or callable(solve)):
        raise MazeError(f"{path} defines neither carve(cells, neighbours, "
                        "random) nor solve(maze, start, goal)")
    return carve, solve


def _run(code: CodeType, name: str) -> dict[str, object]:
    """Run a file as the module of a given name, and return what it defines."""
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = code.co_filename
    try:
        exec(code, vars(module))
    except (Exception, SystemExit) as error:
        raise failure(error, code.co_filename) from error
    return vars(module)


def unused_name(path: str, earlier: Sequence[str]) -> str:
    """Name a plug-in after its file, so that no other has the same name."""
    name = os.path.splitext(os.path.basename(path))[0]
    if algorithm_table.is_taken(name) or name.lower() in SOLVERS:
        name = f"my-{name}"
    unused, number = name, 1
    while any(algorithm_table.is_same(unused, other) for other in earlier):
        number += 1
        unused = f"{name}-{number}"
    return unused

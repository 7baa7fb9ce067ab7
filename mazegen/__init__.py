"""Generate and solve mazes, using only the standard library.

>>> from mazegen import MazeGenerator
>>> maze = MazeGenerator(width=20, height=15, seed=42).generate()
>>> maze.path()[0], maze.path()[-1]
((0, 0), (19, 14))

If the folder ``bonus`` is there, this file is the library's door to it. A
program then gets classes that can do more, and further names. Their manual is
``docs/library.md`` in this package.
"""
# This file imports names only to offer them, and some hide others.
# flake8: noqa: F401, F403
# mypy: disable-error-code="assignment"

import sys
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from typing import TYPE_CHECKING

from mazegen import errors, maze_generator, walls
from mazegen.errors import MazeError as MazeError
from mazegen.walls import (
    EAST as EAST, NORTH as NORTH, SOUTH as SOUTH, WEST as WEST, Cell as Cell,
)

__version__ = "1.5.0"

_bonus = find_spec("mazegen.bonus")
# A deleted folder may leave its __pycache__ behind, which has no origin.
HAS_BONUS = _bonus is not None and _bonus.origin is not None


def _from_the_bonus(name: str) -> object:
    """Return a name that this package lacks. The first call loads a bonus."""
    # Python itself asks for names such as __path__, in every run.
    if name == "__all__" or not name.startswith("_"):
        from mazegen.bonus.library import public
        if (found := public.look_up(name)) is not None:
            return found
    raise AttributeError(f"mazegen has nothing called {name!r}")


class _OldModules:
    """Finds the modules that the pickles of earlier releases name."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """Ask the bonus for a module that Python has found nowhere else."""
        if not name.startswith("mazegen."):
            return None
        from mazegen.bonus import old_modules
        spec: ModuleSpec | None = old_modules.spec_for(name)
        return spec


if TYPE_CHECKING:
    # A type checker keeps the first meaning of a name. That is the bonus's
    # class if there is a bonus, and otherwise the plain one below.
    from mazegen.bonus.library.public import *

if TYPE_CHECKING or not HAS_BONUS:
    from mazegen.generated_maze import GeneratedMaze as GeneratedMaze
    from mazegen.maze_generator import MazeGenerator as MazeGenerator
else:
    # Python calls a module's __getattr__ for each name that the module lacks.
    __getattr__ = errors.__getattr__ = walls.__getattr__ = _from_the_bonus
    sys.meta_path.append(_OldModules())

    def __dir__() -> list[str]:
        """List the public names, also those that the bonus gives."""
        return sorted({*globals(), *_from_the_bonus("__all__")})

"""Importing a name only when it is first used.

Python calls a module's ``__getattr__`` function for each name that the module
lacks. This is the one way in which the mandatory part reaches a bonus.
"""

from collections.abc import Callable
from typing import Any


def importer(table: list[str]) -> Callable[[str], Any]:
    """Return a module's ``__getattr__``, which imports the rows of a table.

    The row "a.b.c" gives the name ``c``, as ``from a.b import c`` would.
    """
    module_of = {}
    for row in table:
        module, _, name = row.rpartition(".")
        module_of[name] = module

    def import_name(name: str) -> Any:
        if name not in module_of:
            raise AttributeError(f"this module has no attribute {name!r}")
        return getattr(__import__(module_of[name], fromlist=[name]), name)

    return import_name

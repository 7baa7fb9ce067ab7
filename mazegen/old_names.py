"""Where the classes that older releases have pickled are now.

A pickle names each class by its module, so ``pickle`` must still find those
modules. This adds a stand-in for each, which imports nothing until it is used.
"""

import sys
from types import ModuleType

from mazegen import lazy

_OLD = "mazegen.bonus.old_pickles"
TABLE = {
    "mazegen.analysis": [],
    "mazegen.analysis.report": ["mazegen.bonus.analysis.report.Report"],
    "mazegen.builder": [f"{_OLD}.Builder"],
    "mazegen.carving": [f"{_OLD}.Timeline"],
    "mazegen.carving.grid": ["mazegen.grid.Grid"],
    "mazegen.carving.timeline": [f"{_OLD}.Timeline"],
    "mazegen.layout": [],
    "mazegen.layout.pattern": [f"{_OLD}.Placement"],
    "mazegen.layout.plan": [f"{_OLD}.Plan"],
    "mazegen.maze": [f"{_OLD}.TiledMaze"],
    "mazegen.plugins": ["mazegen.bonus.classroom.plugins.Plugin"],
    "mazegen.solvers": [],
    "mazegen.solvers.search": ["mazegen.bonus.solvers.solving.CellList",
                               "mazegen.bonus.solvers.solving.Search"],
}


def register() -> None:
    """Let ``pickle`` find each class under its old name."""
    for name, rows in TABLE.items():
        module = sys.modules.setdefault(name, ModuleType(name))
        setattr(module, "__getattr__", lazy.importer(rows))

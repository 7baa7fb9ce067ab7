"""Aliases for the modules of earlier releases, whose contents have moved.

Old programs import these modules, and old pickles refer to their classes.
"""

import sys
from types import ModuleType

from mazegen import carving, config, files
from mazegen.carving import grid, timeline
from mazegen.layout import pattern

# For each old module, the modules that hold its contents now.
_MOVED: dict[str, list[ModuleType]] = {
    "mazegen.grid": [grid],
    "mazegen.pattern": [pattern],
    "mazegen.formats": [config, files],
    "mazegen.formats.config": [config],
}


def register_old_modules() -> None:
    """Make the old names importable again."""
    for name, homes in _MOVED.items():
        module = sys.modules[name] = ModuleType(name)
        for home in homes:
            vars(module).update(item for item in vars(home).items()
                                if not item[0].startswith("_"))
        parent, _, child = name.rpartition(".")
        setattr(sys.modules[parent], child, module)
    setattr(carving, "Timeline", timeline.Timeline)

"""Opening the pickles of release 1.0, which name classes that are gone.

Those pickles hold working objects, such as a generator's grid. The generator
and the maze take only plain values from them, in their ``__setstate__``.
"""

import sys
from types import ModuleType

_GONE = {
    "mazegen.carving": "Timeline",
    "mazegen.grid": "Grid",
    "mazegen.pattern": "Placement",
}


class _StandIn:
    """An object that accepts whatever a pickle gives it."""

    def __new__(cls, *fields: object) -> "_StandIn":
        """Ignore the fields of a named tuple."""
        return super().__new__(cls)


def register() -> None:
    """Let ``pickle`` find a stand-in under the name of each old class."""
    for module, name in _GONE.items():
        setattr(sys.modules.setdefault(module, ModuleType(module)), name,
                _StandIn)

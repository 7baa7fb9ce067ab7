"""Stand-ins for the modules that the pickles of earlier releases name.

A pickle names each class by its module. These modules are gone, so each gets a
stand-in, which has the classes as they are now.
"""

from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

NAMES = [f"mazegen.{name}" for name in (
    "analysis", "analysis.report", "builder", "carving", "carving.grid",
    "carving.timeline", "generator", "layout", "layout.pattern", "layout.plan",
    "maze", "plugins", "solvers", "solvers.search", "spec")]


class _StandInLoader(Loader):
    """Fills a stand-in."""

    def exec_module(self, module: ModuleType) -> None:
        """Give a module all the classes that were ever pickled."""
        from mazegen.bonus import old_pickles

        vars(module).update(old_pickles.CLASSES)


def spec_for(name: str) -> ModuleSpec | None:
    """Return how to make a stand-in, or None if no module had that name."""
    if name not in NAMES:
        return None
    return ModuleSpec(name, _StandInLoader(), is_package=True)

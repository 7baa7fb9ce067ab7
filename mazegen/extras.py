"""The optional packages, each of which is installed as an extra."""

import importlib
import re

from mazegen.errors import MazeError

# For each extra: its module, its package, and the oldest version that works.
_EXTRAS = {
    "image": ("PIL", "Pillow", "10.1"),
    "pdf": ("reportlab", "reportlab", "4.0.4"),
    "tui": ("blessed", "blessed", "1.53"),
}


def require(extra: str, purpose: str) -> None:
    """Raise ``MazeError`` if an extra's package is missing or too old.

    The message starts with ``purpose``, which says what needs the package.
    """
    module, package, oldest = _EXTRAS[extra]
    try:
        found = getattr(importlib.import_module(module), "__version__", "")
    except ImportError:
        found = ""
    if _numbers(found) < _numbers(oldest):
        raise MazeError(
            f"{purpose} needs {package} {oldest} or later"
            + (found and f", not {found}") + f", from the extra [{extra}]: "
            f"pip install {package}" + (found and " --upgrade"))


def _numbers(version: str) -> list[int]:
    """Return the numbers in a version, so that versions can be compared."""
    return list(map(int, re.findall(r"\d+", version)))

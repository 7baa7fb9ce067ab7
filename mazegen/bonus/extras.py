"""The optional packages, each of which is installed as an extra."""

import importlib
import re

from mazegen.errors import MazeError

# For each extra: its modules, with their packages and the oldest versions that
# work. The font package does not say its version.
_EXTRAS = {
    "image": [("PIL", "Pillow", "10.1")],
    "pdf": [("reportlab", "reportlab", "4.0.4"),
            ("pymupdf_fonts", "pymupdf-fonts", "")],
    "tui": [("blessed", "blessed", "1.53")],
}


def require(extra: str, purpose: str) -> None:
    """Raise ``MazeError`` if a package of an extra is missing or too old.

    The message starts with ``purpose``, which says what needs the package.
    """
    for module, package, oldest in _EXTRAS[extra]:
        needs = f"{purpose} needs {package}"
        needs += oldest and f" {oldest} or later"
        advice = f"from the extra [{extra}]: pip install {package}"
        try:
            found = getattr(importlib.import_module(module), "__version__", "")
        except ImportError:
            raise MazeError(f"{needs}, {advice}") from None
        except ValueError as error:  # The fonts need a Python that has lzma.
            raise MazeError(f"{needs}, which says: {error}") from None
        if _numbers(found) < _numbers(oldest):
            raise MazeError(f"{needs}, not {found}, {advice} --upgrade")


def _numbers(version: str) -> list[int]:
    """Return the numbers in a version, so that versions can be compared."""
    return list(map(int, re.findall(r"\d+", version)))

"""The table of tilings. To add one, write its file and add a row here."""

from functools import lru_cache

from mazegen.arguments import wrong
from mazegen.bonus.parameters.parameters import SQUARE, Parameters
from mazegen.bonus.tilings.hexagons import Hexagons
from mazegen.bonus.tilings.rings import Rings
from mazegen.bonus.tilings.squares import Squares
from mazegen.bonus.tilings.tiling import Tiling
from mazegen.bonus.tilings.triangles import Triangles
from mazegen.bonus.tilings.weave import Weave
from mazegen.errors import MazeError

# Each row has the tiling's class, and then the other names that are read.
TABLE: dict[str, tuple[type[Tiling], str]] = {
    SQUARE: (Squares, "squares"),
    "hex": (Hexagons, "hexagon hexagons hexagonal"),
    "triangle": (Triangles, "triangles triangular"),
    "round": (Rings, "circle circular polar"),
    "weave": (Weave, "bridges woven"),
}
TILINGS = tuple(TABLE)
MOST_CELLS = 250_000


def as_tiling(value: object) -> str:
    """Return a tiling's usual name, or raise ``MazeError``."""
    for name, (_, others) in TABLE.items():
        if isinstance(value, str) and value.lower() in (name, *others.split()):
            return name
    raise wrong("tiling", f"one of {', '.join(TILINGS)}", value)


@lru_cache(maxsize=3)
def geometry_of(name: str, width: int, height: int) -> Tiling:
    """Return the cells of a tiling at a size, if that size is allowed."""
    tiling = TABLE[name][0](width, height)
    if name != SQUARE and not 2 <= tiling.size <= MOST_CELLS:
        raise MazeError(
            f"a {name} maze has 2 to {MOST_CELLS:,} cells, but at "
            f"{width}x{height} it would have {tiling.size:,}", "width")
    return tiling


def geometry_for(spec: Parameters) -> Tiling:
    """Return the shapes and the places of the cells of a spec's maze."""
    return geometry_of(spec.tiling, spec.width, spec.height)

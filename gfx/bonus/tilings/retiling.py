"""Turn a maze's spec into one of the next tiling, as alike as it can be."""

from contextlib import suppress
from dataclasses import fields, replace
from math import inf, sqrt
from typing import Any

from gfx.bonus.explore.resizing import cell_within, shape_of
from gfx.bonus.tilings.outline import extent_of
from mazegen import TILINGS, MazeError, MazeGenerator, MazeSpec
from mazegen.bonus.parameters.parameters import SQUARE, End
from mazegen.bonus.tilings.tiling_table import (
    MOST_CELLS, TABLE, geometry_for, geometry_of,
)
from mazegen.walls import MAX_SIDE

# A tiling may refuse any other field of a spec, which is then set aside.
_ALWAYS_KEPT = "width height entry exit tiling seed perfect".split()
_SAMPLE_SIDE = 100
_NO_LIMIT = complex(inf, inf)
_MOST_CELLS_LAID_OUT = 5000


class Retiler:
    """Changes the tiling of specs, and remembers what gets lost on the way."""

    def __init__(self) -> None:
        """Start with nothing remembered."""
        self._first_of: dict[object, MazeSpec] = {}
        self._set_aside: dict[str, dict[str, Any]] = {}

    def retiled(self, spec: MazeSpec, room: complex = _NO_LIMIT) -> MazeSpec:
        """Return a spec of the next tiling that fills about the same space.

        It is no wider and no higher than ``room``, if a maze can be so small.
        """
        tiling = TILINGS[(TILINGS.index(spec.tiling) + 1) % len(TILINGS)]
        # Each size comes from the first spec, so a full round ends with that.
        first = self._first_of.get(shape_of(spec), spec)
        plain = MazeSpec(*_outline_like(first, tiling, spec.perfect, room),
                         spec.perfect, spec.seed, pattern=None, tiling=tiling)
        self._first_of[shape_of(plain)] = first
        result, aside = plain, {}
        for name in (each.name for each in fields(spec)
                     if each.name not in _ALWAYS_KEPT):
            value = getattr(spec, name)
            if value == getattr(plain, name):
                value = self._set_aside.get(spec.tiling, {}).get(name, value)
            aside[name] = value
            with suppress(MazeError):
                if value != getattr(result, name):
                    result = _checked(replace(result, **{name: value}))
                del aside[name]
        self._set_aside[tiling] = aside
        return result


def _checked(spec: MazeSpec) -> MazeSpec:
    """Return a spec, unless it is too small for what it asks, like a mask."""
    if spec.width * spec.height <= _MOST_CELLS_LAID_OUT:
        MazeGenerator.from_spec(spec)
    return spec


def _has_room(width: int, height: int, tiling: str, perfect: bool) -> bool:
    """Tell whether a size is large enough for a perfect maze, or a board."""
    try:
        _checked(MazeSpec(width, height, perfect=perfect, pattern=None,
                          tiling=tiling))
    except MazeError:
        return False
    return True


def _size_like(spec: MazeSpec, tiling: str, perfect: bool,
               room: complex) -> tuple[int, int]:
    """Return the size at which another tiling fills about the same space."""
    def extent(width: int, height: int) -> complex:
        return extent_of(shape(width, height))

    shape = TABLE[tiling][0]
    space = extent_of(geometry_for(spec))
    cell = extent(_SAMPLE_SIDE, _SAMPLE_SIDE) / _SAMPLE_SIDE
    across = min(MAX_SIDE, min(space.real, room.real) / cell.real)
    down = min(MAX_SIDE, min(space.imag, room.imag) / cell.imag)
    share = 1.0
    if tiling != SQUARE:
        share = min(1, sqrt(MOST_CELLS / ((across + 2) * (down + 2))))
    width, height = max(2, round(across * share)), max(2, round(down * share))

    def is_good(height: int) -> bool:
        is_readable = not spec.pattern or shape.shows_42_at(height)
        return is_readable and extent(width, height).imag <= room.imag

    if not is_good(height) and is_good(height + 1):
        height += 1
    while height > 2 and not is_good(height):
        height -= 1
    while width > 2 and extent(width, height).real > room.real:
        width -= 1
    while not _has_room(width, height, tiling, perfect):
        width, height = width + 1, height + 1
    return width, height


def _outline_like(spec: MazeSpec, tiling: str, perfect: bool, room: complex
                  ) -> tuple[int, int, End | None, End | None]:
    """Return the width, height, entry and exit for another tiling."""
    if tiling == spec.tiling and _has_room(spec.width, spec.height, tiling,
                                           perfect):
        return spec.width, spec.height, spec.entry, spec.exit
    width, height = _size_like(spec, tiling, perfect, room)
    old, new = geometry_for(spec), geometry_of(tiling, width, height)
    before, after = extent_of(old), extent_of(new)

    def moved(end: End) -> End:
        if isinstance(end, str):
            return end
        point = old.centre(cell_within(old, end))
        return new.nearest(complex(point.real / before.real * after.real,
                                   point.imag / before.imag * after.imag),
                           new.middle())

    entry, exit = moved(spec.entry), moved(spec.exit)
    if entry == exit and not isinstance(entry, str):
        return width, height, None, None
    return width, height, entry, exit

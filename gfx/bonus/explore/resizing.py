"""Make a maze's spec one step larger or smaller."""

from dataclasses import replace

from gfx.geometry import Size
from mazegen import Cell, MazeError, MazeSpec
from mazegen.bonus.arcade import house
from mazegen.bonus.parameters.parameters import End
from mazegen.bonus.tilings.tiling import Tiling
from mazegen.bonus.tilings.tiling_table import geometry_for, geometry_of
from mazegen.walls import MAX_SIDE

_GROWTH = 1.25
_Shape = tuple[object, ...]


class Resizer:
    """Resizes specs, and remembers each step so it can be undone exactly."""

    def __init__(self) -> None:
        """Start with no steps remembered."""
        self._reverses: dict[tuple[_Shape, bool], MazeSpec] = {}

    def resized(self, spec: MazeSpec, larger: bool) -> MazeSpec:
        """Return a larger or smaller spec, with the entry and exit scaled.

        Raises:
            MazeError: The maze cannot be made any larger or smaller.
        """
        if known := self._reverses.get((shape_of(spec), larger)):
            return replace(spec, width=known.width, height=known.height,
                           entry=known.entry, exit=known.exit)
        width, height = (
            min(most, max(side + 1, round(side * _GROWTH))) if larger
            else max(least, min(side - 1, round(side / _GROWTH)))
            for side, least, most in zip((spec.width, spec.height),
                                         *_size_limits(spec)))
        old = geometry_for(spec)
        new = geometry_of(spec.tiling, width, height)

        def moved(end: End) -> End:
            if isinstance(end, str):
                return end
            x, y = cell_within(old, end)
            row = round(y * (len(new.rows) - 1) / max(1, len(old.rows) - 1))
            return (round(x * (new.rows[row] - 1) / max(1, old.rows[y] - 1)),
                    row)

        if (width, height) == (spec.width, spec.height):
            kind = "arcade board" if spec.arcade else "maze"
            raise MazeError(f"no {kind} is {'larger' if larger else 'smaller'}"
                            f" than {width}x{height}")
        entry, exit = moved(spec.entry), moved(spec.exit)
        if entry == exit and not isinstance(entry, str):
            raise MazeError(f"at {width}x{height} the entry and the exit "
                            "would be one cell")
        other = replace(spec, width=width, height=height, entry=entry,
                        exit=exit)
        self._reverses[shape_of(other), not larger] = spec
        return other


def _size_limits(spec: MazeSpec) -> tuple[Size, Size]:
    """Return the smallest and the largest size for a kind of maze."""
    if spec.arcade:
        return house.SMALLEST, house.LARGEST
    return (1, 1), (MAX_SIDE, MAX_SIDE)


def shape_of(spec: MazeSpec) -> _Shape:
    """Return the fields of a spec that say where its cells and ends are."""
    return spec.tiling, spec.width, spec.height, spec.entry, spec.exit


def cell_within(tiling: Tiling, end: Cell) -> Cell:
    """Return an end, or the last cell that is there if the end is none."""
    y = min(end[1], len(tiling.rows) - 1)
    return min(end[0], tiling.rows[y] - 1), y

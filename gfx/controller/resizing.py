"""Make a maze's spec one step larger or smaller."""

from dataclasses import replace

from mazegen import MazeError, MazeSpec
from mazegen.layout.ends import End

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
        if known := self._reverses.get((_shape(spec), larger)):
            return replace(spec, width=known.width, height=known.height,
                           entry=known.entry, exit=known.exit)
        width, height = (
            min(most, max(side + 1, round(side * _GROWTH))) if larger
            else max(least, min(side - 1, round(side / _GROWTH)))
            for side, least, most in zip((spec.width, spec.height),
                                         *spec.size_limits))

        def moved(end: End) -> End:
            if isinstance(end, str):
                return end
            return (round(end[0] * (width - 1) / max(1, spec.width - 1)),
                    round(end[1] * (height - 1) / max(1, spec.height - 1)))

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
        self._reverses[_shape(other), not larger] = spec
        return other


def _shape(spec: MazeSpec) -> _Shape:
    """Return the fields of a spec that resizing changes."""
    return spec.width, spec.height, spec.entry, spec.exit

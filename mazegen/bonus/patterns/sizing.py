"""Refusing words or a picture that do not fit, with the size they need."""

from contextlib import suppress
from dataclasses import replace

from mazegen.bonus.library.spec import MazeSpec
from mazegen.bonus.parameters.builders import builder_for
from mazegen.bonus.patterns.placing import least_room, was_left_out
from mazegen.errors import MazeError
from mazegen.walls import MAX_SIDE

_MOST_CELLS_TRIED = 1_000_000


def check_fits(spec: MazeSpec, notes: list[str]) -> None:
    """Raise ``MazeError`` if a generator's notes say its pattern is gone."""
    if was_left_out(spec.pattern, bool(spec.mask), notes):
        raise MazeError(
            f"the pattern does not fit {'the mask at' if spec.mask else 'in'} "
            f"{spec.width}x{spec.height}: it needs {_room_needed(spec)}",
            "pattern")


def _room_needed(spec: MazeSpec) -> str:
    """Say how large a maze must be for a pattern that does not fit in it.

    The mask, the ends and a board's centre all matter, so this tries ever
    larger mazes until the pattern fits.
    """
    assert spec.pattern
    least = least_room(spec.pattern)
    width, height = max(spec.width, least[0]), max(spec.height, least[1])
    while (max(width, height) <= MAX_SIDE
           and width * height <= _MOST_CELLS_TRIED):
        with suppress(MazeError):
            larger = replace(spec, width=width, height=height)
            if builder_for(larger).plan.pattern:
                return f"a larger maze, such as WIDTH={width} HEIGHT={height}"
        step = 1 + min(width, height) // 20
        width, height = width + step, height + step
    return "a block of %dx%d free cells" % least

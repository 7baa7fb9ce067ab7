"""Checking the parameters of a maze."""

from mazegen.bonus import arguments
from mazegen.bonus.algorithms.algorithm_table import ALGORITHMS, canonical_name
from mazegen.bonus.arcade import house
from mazegen.bonus.difficulty.levels import as_level
from mazegen.bonus.ends.end_words import as_end
from mazegen.bonus.masks.fitting import as_mask
from mazegen.bonus.parameters.parameters import SQUARE, Parameters
from mazegen.bonus.parameters.plugin import Plugin
from mazegen.bonus.patterns.placing import as_pattern
from mazegen.bonus.tilings.tiling import Tiling
from mazegen.bonus.tilings.tiling_table import (
    as_tiling, geometry_for, geometry_of,
)
from mazegen.dice import random_seed
from mazegen.errors import MazeError
from mazegen.pattern import FORTY_TWO
from mazegen.walls import MAX_SIDE

_MOST_LEVEL_CELLS = 4_000_000
_MOST_MUD_PERCENT = 60
_MOST_LOCKS = MAX_SIDE ** 2


def checked_fields(given: Parameters) -> dict[str, object]:
    """Return the fields of a spec, checked and spelled one way.

    Raises:
        MazeError: A field has the wrong type, or is out of range.
    """
    width = arguments.length("width", given.width)
    height = arguments.length("height", given.height)
    seed = random_seed() if given.seed is None else arguments.seed(given.seed)
    tiling = as_tiling(given.tiling)
    cells = geometry_of(tiling, width, height)
    entry = (0, 0) if given.entry is None else given.entry
    exit = cells.cell(cells.size - 1) if given.exit is None else given.exit
    loops = given.loops
    if loops is not None:
        loops = arguments.count("loops", loops, _MOST_LEVEL_CELLS)
    return {
        "width": width,
        "height": height,
        "seed": seed,
        "tiling": tiling,
        "entry": as_end("entry", entry, width, height, cells),
        "exit": as_end("exit", exit, width, height, cells),
        "algorithm": _as_algorithm(given.algorithm),
        "pattern": as_pattern(given.pattern),
        "mask": as_mask(given.mask),
        "difficulty": as_level(given.difficulty, cells.size),
        "tunnels": arguments.count("tunnels", given.tunnels,
                                   house.MOST_TUNNELS),
        "loops": loops,
        "rooms": arguments.count("rooms", given.rooms, _MOST_LEVEL_CELLS),
        "mud": arguments.count("mud", given.mud, _MOST_MUD_PERCENT),
        "locks": arguments.count("locks", given.locks, _MOST_LOCKS),
    }


def check_combination(spec: Parameters) -> None:
    """Raise ``MazeError`` if some fields of a spec do not go together."""
    cells = geometry_for(spec)
    if spec.rooms or spec.loops is not None:
        _check_level(spec, cells)
    if spec.tiling != SQUARE:
        _check_tiling(spec, cells)
    if spec.arcade:
        _check_arcade(spec)
    elif spec.tunnels:
        raise MazeError("only an arcade board has tunnels", "tunnels")


def _as_algorithm(value: object) -> str:
    """Return an algorithm's usual name, or a ``Plugin`` for a function."""
    if callable(value):
        return Plugin(value)
    if isinstance(value, Plugin):
        return value
    return canonical_name(value)


def _check_level(spec: Parameters, cells: Tiling) -> None:
    """Refuse loops and rooms where they cannot be."""
    name = "rooms" if spec.rooms else "loops"
    if spec.arcade:
        raise MazeError(f"an arcade board cannot have {name}", name)
    if spec.loops and spec.perfect:
        raise MazeError("a perfect maze has no loops, so LOOPS needs "
                        "PERFECT=False", "loops")
    if spec.rooms and spec.tiling != SQUARE:
        raise MazeError("rooms need TILING=square", "rooms")
    if cells.size > _MOST_LEVEL_CELLS:
        raise MazeError(f"{name} are for mazes of up to "
                        f"{_MOST_LEVEL_CELLS:,} cells", name)


def _check_tiling(spec: Parameters, cells: Tiling) -> None:
    """Refuse what only some tilings can have."""
    from mazegen.bonus.tilings import textbook

    here = f"TILING={spec.tiling}"
    general = textbook.TABLE
    if spec.arcade or (spec.algorithm in ALGORITHMS
                       and spec.algorithm not in general):
        what = "an arcade board" if spec.arcade else spec.algorithm
        raise MazeError(
            f"{what} needs rows of squares: with {here}, the algorithms "
            f"are {', '.join(general)}",
            "arcade" if spec.arcade else "algorithm")
    if spec.mask and not cells.takes_masks:
        raise MazeError(f"{here} has its own outline, so it takes no mask",
                        "mask")
    if spec.pattern not in (None, FORTY_TWO) and not cells.takes_patterns:
        raise MazeError(f"{here} has no rows of cells for words or a "
                        "pattern to stand in", "pattern")


def _check_arcade(spec: Parameters) -> None:
    """Refuse what an arcade board cannot have."""
    for name, words in (("perfect", "be perfect"), ("mask", "have a mask"),
                        ("difficulty", "have a difficulty"),
                        ("mud", "have mud")):
        if getattr(spec, name):
            raise MazeError(f"an arcade board cannot {words}", name)
    for name, least, most in zip(("width", "height"), house.SMALLEST,
                                 house.LARGEST):
        if not least <= getattr(spec, name) <= most:
            raise MazeError("an arcade board has %dx%d to %dx%d cells" % (
                *house.SMALLEST, *house.LARGEST), name)

"""The words that every mode shares: the keys, the help and the progress."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from gfx.bonus.chase import sprites
from gfx.controller.commands import Command, legend
from gfx.controller.job import Job
from gfx.controller.mode import Group
from gfx.scene.palette import ACCENT, FAINT_TEXT, LOOKS, Tile
from gfx.scene.words import GAP, Box, Span

_SYMBOLS = {Tile.ENTRY: "\u25cf", Tile.PLAYER: "\u25cf", Tile.EXIT: "\u25c6"}
_BLANK = Span(""), Span("")


def first_line(commands: Sequence[Command[Any]],
               colours: Mapping[Tile, str],
               figures: Mapping[Tile, sprites.Sprite]) -> list[Span]:
    """Return the panel's top line: the main keys, and what colours mean."""
    keys = legend(commands)
    return keys + [span for tile, word in colours.items() for span in (
        Span(GAP),
        Span(sprites.SYMBOLS[figures[tile]], LOOKS[tile], figures[tile])
        if tile in figures
        else Span(_SYMBOLS.get(tile, "\u25a0"), LOOKS[tile]),
        Span(f" {word}", FAINT_TEXT))]


def help_box(groups: Sequence[Group]) -> Box:
    """Return a table of all the keys, with the groups in two columns."""
    columns: list[list[tuple[Span, Span]]] = [[], []]
    for group in groups:
        min(columns, key=len).extend([
            _BLANK, (Span(""), Span(group.name.upper(), FAINT_TEXT)),
            *((Span(each.label, ACCENT), Span(each.help))
              for each in (*group.general, *group.in_mode) if each.help)])
    return Box([[*left, *right] for left, right
                in zip_longest(*columns, fillvalue=_BLANK)][1:], "><><")


def progress_box(job: Job[Any], now: float) -> Box:
    """Return the box with a job's progress bar."""
    return Box([(Span(f"{job.label}  {now - job.started:.0f} s"),
                 Span("4 quits", FAINT_TEXT))], "<>", job.share)

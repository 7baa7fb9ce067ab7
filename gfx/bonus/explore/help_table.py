"""The table of all the keys, which H shows."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from gfx.bonus.controller.commands import Command
from gfx.bonus.controller.controller import Controller
from gfx.bonus.explore import keys
from gfx.bonus.scene.words import Box
from gfx.scene.palette import ACCENT, FAINT_TEXT
from gfx.scene.words import Span

_BLANK = Span(""), Span("")


def show(controller: Controller) -> None:
    """Show the table over the maze."""
    controller.open_table("h", _table(groups()))


COMMAND: Command[Controller] = Command("H", "these keys", {"h": show})


def groups() -> dict[str, Sequence[Command[Any]]]:
    """Return every command, under its heading in the table."""
    from gfx.bonus.build import building
    from gfx.bonus.chase import chasing
    from gfx.bonus.play import playing
    from gfx.bonus.watch import watching

    new, path, colour, *others = keys.PLAIN
    return {
        "Mazes": (new, *keys.MAZES, *others),
        "Look": (path, colour, *keys.LOOK, COMMAND),
        "Watch": (*keys.WATCH, *watching.COMMANDS),
        "Play": (*keys.PLAY, *playing.COMMANDS),
        "Build": (*keys.BUILD, *building.COMMANDS),
        "Chase": (*keys.CHASE, *chasing.COMMANDS),
    }


def _table(groups: dict[str, Sequence[Command[Any]]]) -> Box:
    """Lay the groups out in two columns."""
    columns: list[list[tuple[Span, Span]]] = [[], []]
    for heading, commands in groups.items():
        column = min(columns, key=len)
        column += [_BLANK, (Span(""), Span(heading.upper(), FAINT_TEXT))]
        column += [(Span(command.label, ACCENT), Span(command.help))
                   for command in commands if command.help]
    rows = [[*left, *right]
            for left, right in zip_longest(*columns, fillvalue=_BLANK)]
    return Box(rows[1:], "><><")

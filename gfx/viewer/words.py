"""The words around the maze: keys, status, help and progress."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from gfx.controller.animator import Figures
from gfx.controller.commands import COMMANDS, GROUPS, Command, Mode
from gfx.scene.palette import ACCENT, FAINT_TEXT, LOOKS, TEXT, Look, Tile
from gfx.viewer.viewer import Viewer

if TYPE_CHECKING:
    from gfx.controller.walk import Walk

GAP = "  "


class Span(NamedTuple):
    """Some text in one colour."""

    text: str
    ink: Look = TEXT


class Box(NamedTuple):
    """A table that stands over the maze.

    Attributes:
        rows: Its rows, a span a column.
        align: For each column, ``<`` for left, ``>`` right or ``^`` centre.
        share: How full a progress bar under it is; None for no bar.
    """

    rows: Sequence[Sequence[Span]]
    align: str
    share: float | None = None


def panel(viewer: Viewer) -> list[list[Span]]:
    """Return the lines under the maze: keys, status and the last message.

    Args:
        viewer: What is being shown.
    """
    controller = viewer.controller
    keys = [*_legend(Mode.ANY), Span(f"{GAP}\u25cf", LOOKS[Tile.ENTRY]),
            Span(" entry", FAINT_TEXT), Span("  \u25c6", LOOKS[Tile.EXIT]),
            Span(" exit", FAINT_TEXT)]
    if playback := controller.animator.playback:
        speed = playback.speed
        pace = "paused" if playback.paused else (
            f"x{speed:.0f}" if speed >= 1 else f"1/{1 / speed:.0f}")
        return [keys, [Span(playback.caption())],
                [*_legend(Mode.ANIMATION), Span(GAP + pace, FAINT_TEXT)]]
    status = [Span(GAP.join(_status(viewer)), FAINT_TEXT)]
    last = [Span(controller.message, ACCENT)]
    if controller.game:
        walk = controller.game.walk
        status.insert(0, Span(GAP.join(
            [_clock(walk.seconds), _steps(walk.steps), ""])))
        if not controller.message:
            last = [*_legend(Mode.PLAY), Span(GAP + "P", ACCENT),
                    Span(" stop")]
    return [keys, status, last]


def box(viewer: Viewer) -> Box | None:
    """Return what stands over the maze, if anything does.

    Args:
        viewer: What is being shown.
    """
    controller = viewer.controller
    if controller.help_open:
        return _help()
    if comparison := controller.animator.comparison:
        return _comparison(comparison, controller.document.shortest)
    if controller.task and controller.task_is_slow:
        task = controller.task
        seconds = controller.clock() - task.started
        return Box([(Span(f"{task.label}  {seconds:.0f} s"),
                     Span("4 quits", FAINT_TEXT))], "<>", task.share)
    game = controller.game
    if game and game.won and not game.banner_dismissed:
        return _banner(game.walk, controller.document.shortest)
    return None


def _legend(mode: Mode) -> list[Span]:
    """Return the keys that are named under the maze in a mode."""
    named = [command for command in COMMANDS
             if command.legend and command.mode is mode]
    if mode is Mode.ANY:
        named.sort(key=lambda command: command.label)
    return [span for command in named for span in (
        Span(GAP), Span(command.label, ACCENT), Span(f" {command.legend}"))
    ][1:]


def _help() -> Box:
    """Return all the keys, two groups side by side."""
    def lines(name: str, group: Sequence[Command]) -> list[tuple[Span, Span]]:
        return [(Span(""), Span(name.upper(), FAINT_TEXT)), *(
            (Span(each.label, ACCENT), Span(each.help)) for each in group)]

    groups, blank = [lines(*each) for each in GROUPS.items()], (Span(""),) * 2
    rows = [[*left, *right] for pair in zip(groups[::2], groups[1::2])
            for left, right in (*zip_longest(*pair, fillvalue=blank),
                                (blank, blank))]
    return Box(rows[:-1], "><><")


def _comparison(all_figures: Sequence[Figures], shortest: int | None) -> Box:
    """Return the table of how each solver did."""
    rows = [[Span(word, FAINT_TEXT)
             for word in ("solver", "cells", "visits", "way", "shortest")]]
    for solver, cells, visits, way in all_figures:
        rows.append([Span(solver, ACCENT), *(
            Span("none" if number is None else f"{number:,}")
            for number in (cells, visits, way, shortest))])
    return Box(rows, "<>>>>")


def _banner(walk: "Walk", shortest: int | None) -> Box:
    """Return what greets the player at the exit."""
    return Box([[span] for span in (
        Span("You are out!", ACCENT), Span(""),
        Span(f"time {_clock(walk.seconds)}.{int(walk.seconds % 1 * 10)}"),
        Span(f"{_steps(walk.steps)}, shortest {shortest or 0}"),
        Span("path shown" if walk.saw_path else "path never shown"), Span(""),
        Span(f"1 new maze{GAP}P stop", FAINT_TEXT))], "^")


def _clock(seconds: float) -> str:
    """Return a time as minutes and whole seconds."""
    return "%d:%02d" % divmod(int(seconds), 60)


def _steps(count: int) -> str:
    """Return a number of steps in words."""
    return f"{count} step{'' if count == 1 else 's'}"


def _status(viewer: Viewer) -> list[str]:
    """List what the status line says about the maze."""
    maze, spec = viewer.controller.document.maze, (
        viewer.controller.document.spec)
    facts = [f"{maze.width}x{maze.height}"]
    facts += [spec.algorithm, "perfect" if spec.perfect else "board",
              f"seed {spec.seed}"] if spec else ["loaded file"]
    facts.append(f"path {len(maze.solution)}" if maze.solution else "no path")
    scale = viewer.viewport.scale
    if scale.block > 1 or not scale.wall:
        facts.append(f"overview 1:{scale.block}" if scale.block > 1
                     else "+ shows walls")
    return facts

"""The words around the maze: keys, status, help and progress."""

from collections.abc import Sequence
from typing import NamedTuple

from gfx.controller.commands import COMMANDS
from gfx.scene.palette import ACCENT, FAINT_TEXT, LOOKS, TEXT, Look, Tile
from gfx.viewer.viewer import Viewer

GAP = "   "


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
    legend = [span for command in COMMANDS if command.legend for span in (
        Span(GAP), Span(command.label, ACCENT), Span(f" {command.legend}"))]
    legend += [Span(f"{GAP}\u25cf", LOOKS[Tile.ENTRY]),
               Span(" entry", FAINT_TEXT), Span("  \u25c6", LOOKS[Tile.EXIT]),
               Span(" exit", FAINT_TEXT)]
    return [legend[1:], [Span(GAP.join(_status(viewer)), FAINT_TEXT)],
            [Span(viewer.controller.message, ACCENT)]]


def box(viewer: Viewer) -> Box | None:
    """Return what stands over the maze, if anything does.

    Args:
        viewer: What is being shown.
    """
    controller = viewer.controller
    if controller.help_open:
        return Box([(Span(command.label, ACCENT), Span(command.help))
                    for command in COMMANDS], "><")
    if controller.task and controller.task_is_slow:
        task = controller.task
        seconds = controller.clock() - task.started
        return Box([(Span(f"{task.label}  {seconds:.0f} s"),
                     Span("4 quits", FAINT_TEXT))], "<>", task.share)
    return None


def _status(viewer: Viewer) -> list[str]:
    """List what the status line says about the maze."""
    maze, spec = viewer.controller.document.maze, (
        viewer.controller.document.spec)
    facts = [f"{maze.width}x{maze.height}"]
    facts += [spec.algorithm, "perfect" if spec.perfect else "board",
              f"seed {spec.seed}"] if spec else ["loaded file"]
    facts.append(f"path {len(maze.solution)}" if maze.solution else "no path")
    if (block := viewer.viewport.scale.block) > 1:
        facts.append(f"overview 1:{block}")
    return facts

"""Pieces of the panel under the maze, and the box that shows progress."""

from collections.abc import Sequence
from typing import Any

from gfx.controller.commands import Command
from gfx.controller.job import Job
from gfx.scene.palette import ACCENT, FAINT_TEXT
from gfx.scene.words import GAP, Box, Span

DISC, DIAMOND = "\u25cf", "\u25c6"


def legend(commands: Sequence[Command[Any]]) -> list[Span]:
    """Return the line of the panel that names some commands."""
    spans = []
    for command in commands:
        if command.legend:
            spans += [Span(GAP), Span(command.label, ACCENT),
                      Span(f" {command.legend}")]
    return spans[1:]  # No gap stands before the first key.


def explained(symbol: Span, word: str) -> list[Span]:
    """Return a gap, a coloured symbol, and the word that explains it."""
    return [Span(GAP), symbol, Span(f" {word}", FAINT_TEXT)]


def progress_box(job: Job[Any], now: float) -> Box:
    """Return the box with a job's progress bar."""
    return Box([(Span(f"{job.label}  {now - job.started:.0f} s"),
                 Span("4 quits", FAINT_TEXT))], "<>", job.share)

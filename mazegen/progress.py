"""Callbacks that report the progress of slow work."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""A callback that now and then receives the fraction done, from 0 to 1."""


def ignore(share: float) -> None:
    """Ignore progress reports."""


def portion(progress: Progress, start: float, end: float) -> Progress:
    """Return a progress callback for one stage of a larger task.

    The stage reports 0 to 1, and ``progress`` receives ``start`` to ``end``.
    """
    return lambda share: progress(start + (end - start) * share)

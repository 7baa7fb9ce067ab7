"""Progress reports from long work."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Is told, now and then, what share of the work is done, from 0 to 1."""


def ignore(share: float) -> None:
    """Ignore progress reports."""


def portion(progress: Progress, start: float, end: float) -> Progress:
    """Return the progress of one stage, which fills a part of the whole."""
    return lambda share: progress(start + (end - start) * share)

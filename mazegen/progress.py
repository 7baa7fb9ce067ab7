"""Progress reports from long work."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Is told, now and then, what share of the work is done, from 0 to 1."""


def ignore(share: float) -> None:
    """Ignore progress reports.

    Args:
        share: The share done.
    """


def portion(progress: Progress, start: float, end: float) -> Progress:
    """Return the progress of one stage, which fills a part of the whole.

    Args:
        progress: Is told the share done of the whole.
        start: The whole's share when the stage starts.
        end: Its share when the stage ends.
    """
    return lambda share: progress(start + (end - start) * share)

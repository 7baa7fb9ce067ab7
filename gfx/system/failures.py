"""Putting any failure into one line."""

from mazegen import MazeError


def explain(error: Exception) -> str:
    """Return the one line that tells a user of a failure.

    Args:
        error: What was raised.
    """
    if isinstance(error, (MazeError, OSError)):
        return str(error)
    if isinstance(error, MemoryError):
        return "not enough memory"
    if isinstance(error, ImportError):
        return f"a library does not load: {error}"
    if "can't start new thread" in str(error):
        return "not enough memory, or too many processes, to start a thread"
    return f"unexpected {type(error).__name__}: {error}"

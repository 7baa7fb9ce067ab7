"""Turn any exception into a one-line message."""

from mazegen import MazeError


def explain(error: Exception) -> str:
    """Return a one-line explanation of an exception for the user."""
    if isinstance(error, (MazeError, OSError)):
        return str(error)
    if isinstance(error, MemoryError):
        return "not enough memory"
    if isinstance(error, ImportError):
        return f"a library does not load: {error}"
    if "can't start new thread" in str(error):
        return "not enough memory, or too many processes, to start a thread"
    return f"unexpected {type(error).__name__}: {error}"

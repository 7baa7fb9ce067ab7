"""Turn any exception into a one-line message."""

import os

_TOP = os.path.abspath(os.path.join(__file__, "..", "..", "..")) + os.sep
_SOURCE = ("a_maze_ing.py", "gfx" + os.sep, "mazegen" + os.sep)


def explain(error: Exception) -> str:
    """Return a one-line explanation of an exception for the user."""
    # This module must load even if a mistake keeps mazegen from loading.
    from mazegen.errors import MazeError

    if isinstance(error, (MazeError, OSError)):
        return str(error)
    if isinstance(error, MemoryError):
        return "not enough memory"
    if isinstance(error, ImportError):
        return f"a library does not load: {error} ({_place(error)})"
    if "can't start new thread" in str(error):
        return "not enough memory, or too many processes, to start a thread"
    return describe_mistake(error)


def describe_mistake(error: Exception) -> str:
    """Describe a mistake in the program's source, with its file and line."""
    words = error.msg if isinstance(error, SyntaxError) else error
    line = f"{_place(error)}: unexpected {type(error).__name__}: {words}"
    return " ".join(line.split()).removesuffix(":")


def _place(error: Exception) -> str:
    """Return the last line of the program's own source that an error met."""
    places = []
    call = error.__traceback__
    while call:
        places.append((call.tb_frame.f_code.co_filename, call.tb_lineno))
        call = call.tb_next
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
    for path, line in reversed(places):
        file = os.path.abspath(path).removeprefix(_TOP)
        if file.startswith(_SOURCE):
            return f"{file}, line {line}"
    return "outside the program"

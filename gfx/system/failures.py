"""Turn any exception into a one-line message."""

import os
import sys

_TOP = os.path.abspath(os.path.join(__file__, "..", "..", "..")) + os.sep
_SOURCE = ("a_maze_ing.py", "gfx" + os.sep, "mazegen" + os.sep)
_ADVICE = " (make debug shows the whole traceback)"


def explain(error: Exception) -> str:
    """Return a one-line explanation of an exception for the user."""
    return _outside_cause(error) or describe_mistake(error)


def is_for_the_debugger(error: Exception) -> bool:
    """Tell whether an exception must be raised again, and not explained.

    That is so for a mistake in the source under ``make debug``, which turns
    Python's development mode on. It is also how the debugger quits.
    """
    if type(error).__name__ == "BdbQuit":
        return True
    return sys.flags.dev_mode and not _outside_cause(error)


def describe_mistake(error: Exception) -> str:
    """Describe a mistake in the program's source, with its file and line."""
    words = error.msg if isinstance(error, SyntaxError) else error
    line = f"{_place(error)}: unexpected {type(error).__name__}: {words}"
    return " ".join(line.split()).removesuffix(":") + _ADVICE


def _outside_cause(error: Exception) -> str:
    """Explain an exception, or return "" if it is a mistake in the source."""
    # This module must load even if a mistake keeps mazegen from loading.
    from mazegen.errors import MazeError

    if isinstance(error, (MazeError, OSError)):
        return str(error)
    if isinstance(error, MemoryError):
        return "not enough memory"
    if isinstance(error, ImportError) and not (error.name or "").startswith(
            ("gfx", "mazegen")):
        return f"a library does not load: {error} ({_place(error)})"
    if "can't start new thread" in str(error):
        return "not enough memory, or too many processes, to start a thread"
    return ""


def _place(error: Exception) -> str:
    """Return the last line of the program's own source that an error met."""
    places = []
    call = error.__traceback__
    while call:
        code = call.tb_frame.f_code
        # That function only reports a name which its caller has misspelt.
        if code.co_name != "_from_the_bonus":
            places.append((code.co_filename, call.tb_lineno))
        call = call.tb_next
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
    for path, line in reversed(places):
        file = os.path.abspath(path).removeprefix(_TOP)
        if file.startswith(_SOURCE):
            return f"{file}, line {line}"
    return "outside the program"

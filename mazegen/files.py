"""Reading a file of limited size, and writing one without risking the old."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from mazegen.errors import MazeError

# When output is redirected, these paths are links to a regular file. That file
# must be written through the open descriptor and must not be replaced.
OWN_STREAMS = {"/dev/stdout": 1, "/dev/stderr": 2}


def read_file(path: str, max_bytes: int) -> bytes:
    """Return a file's bytes, or raise ``MazeError``."""
    with as_maze_error("read", path):
        _check_kind(path)
        with open(path, "rb") as file:
            return read_at_most(file, max_bytes)


def read_at_most(file: BinaryIO, max_bytes: int) -> bytes:
    """Return the bytes of an open file, or refuse it if it has too many."""
    data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise MazeError(f"{file.name} is too large: the limit is "
                        f"{max_bytes // 2**20} MiB")
    return data


def write_file(path: str, data: bytes) -> None:
    """Write a file, or raise ``MazeError`` and leave the old one as it was.

    The data goes into a temporary file, which then takes the old one's name.
    The system renames in one step, so nobody ever sees half a file.
    """
    with as_maze_error("write", path):
        check_target(path)
        if is_stream(path):
            target = OWN_STREAMS.get(path, path)
            with open(target, "wb", closefd=path not in OWN_STREAMS) as file:
                file.write(data)
            return
        temporary = temporary_beside(path)
        try:
            fill(open(temporary, "xb"), data, path)
            os.replace(temporary, os.path.realpath(path))
        finally:
            with suppress(OSError):
                os.remove(temporary)


def check_target(path: str) -> None:
    """Raise ``OSError`` if a path cannot or must not be written."""
    for name in path, os.path.realpath(path):
        if name.lower().endswith(".py"):
            raise OSError("a .py file is never used as output")
    if path not in OWN_STREAMS:
        _check_kind(path)
    with suppress(FileNotFoundError):
        os.stat(path)  # This reports a name that is too long, for example.
    if not os.path.isdir(os.path.dirname(os.path.realpath(path))):
        raise OSError("its folder does not exist")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise OSError("the file is read-only")


def is_stream(path: str) -> bool:
    """Tell whether a path is written into, as /dev/null is, not replaced."""
    return path in OWN_STREAMS or (os.path.exists(path)
                                   and not os.path.isfile(path))


def is_pipe(path: str) -> bool:
    """Tell whether a path is a pipe, for whose other end we would wait."""
    return os.path.exists(path) and stat.S_ISFIFO(os.stat(path).st_mode)


def temporary_beside(path: str) -> str:
    """Return a new name in the folder of a file, after following any links."""
    folder = os.path.dirname(os.path.realpath(path))
    return os.path.join(folder, f".maze-{os.urandom(6).hex()}.tmp")


def fill(file: BinaryIO, data: bytes, old_path: str) -> None:
    """Give a new file its data and an old file's permissions, and close it."""
    with file:
        if os.path.exists(old_path):
            old = os.stat(old_path)
            if hasattr(os, "chown"):  # Windows has no owners of this kind.
                with suppress(OSError):  # Only root may give files away.
                    os.chown(file.name, old.st_uid, old.st_gid)
            os.chmod(file.name, stat.S_IMODE(old.st_mode))
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _check_kind(path: str) -> None:
    """Raise ``OSError`` if a path is a folder or a pipe."""
    if os.path.isdir(path) or path.endswith(("/", "/.", os.sep)):
        raise OSError("it is a folder, not a file")
    if is_pipe(path):
        raise OSError("it is a pipe, not a file")


@contextmanager
def as_maze_error(verb: str, path: str) -> Iterator[None]:
    """Turn an operating system error into a one-sentence ``MazeError``."""
    try:
        yield
    except MazeError:
        raise
    except UnicodeError:
        raise MazeError(f"cannot {verb} {path}: this locale cannot encode "
                        "the name") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise MazeError(f"cannot {verb} {path}: {reason}") from None

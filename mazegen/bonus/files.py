"""Reading and writing pipes too, and writing several files together.

The command never overwrites a file that it has read. It runs inside
``protecting_inputs``, where ``read_file`` notes the name of each file, and
every write is checked against those names.
"""

import errno
import os
import select
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress

from mazegen import files as plain
from mazegen.files import (
    OWN_STREAMS, as_maze_error, is_pipe, is_stream, temporary_beside,
)

# Opening a named pipe would otherwise wait for ever for its other end.
_NO_WAIT = getattr(os, "O_NONBLOCK", 0)
_PIPE_TIMEOUT_SECONDS = 2.0
# These are the files that the command has read. Outside ``protecting_inputs``
# this is None, so nothing is remembered when a program uses only the library.
_inputs: set[str] | None = None


@contextmanager
def protecting_inputs() -> Iterator[None]:
    """Refuse to overwrite any file that is read inside the ``with`` block."""
    global _inputs
    _inputs = set()
    try:
        yield
    finally:
        _inputs = None


def note_input(path: str) -> None:
    """Protect a file as an input, even if ``read_file`` has not read it."""
    if _inputs is not None:
        _inputs.add(path)


def read_file(path: str, max_bytes: int) -> bytes:
    """Return a file's bytes, reading at most one byte past ``max_bytes``.

    Raises:
        MazeError: The file cannot be read, or is larger than ``max_bytes``.
    """
    with as_maze_error("read", path):
        if is_pipe(path):
            data = _read_pipe(path, max_bytes)
        else:
            data = plain.read_file(path, max_bytes)
    note_input(path)
    return data


def _read_pipe(path: str, max_bytes: int) -> bytes:
    """Return what comes out of a pipe, which is nothing if nobody writes."""
    with open(path, "rb", opener=_open_without_waiting) as file:
        if _NO_WAIT:
            select.select([file], [], [], _PIPE_TIMEOUT_SECONDS)
        return plain.read_at_most(file, max_bytes)


def check_targets(paths: Iterable[str]) -> None:
    """Check all the files that a run will write, before it does any work.

    Raises:
        MazeError: A file cannot or must not be written, or two of the paths
            name the same file.
    """
    taken = _inputs_by_identity()
    tried_folders = set()
    for path in paths:
        with as_maze_error("write", path):
            _check_target(path, taken)
            if is_stream(path):
                continue
            taken[_identity(path)] = path
            folder = os.path.dirname(os.path.realpath(path))
            if folder not in tried_folders:
                _try_to_write_beside(path)
                tried_folders.add(folder)


def write_file(path: str, data: bytes) -> None:
    """Write a file atomically, so that a failure leaves the old file intact.

    Raises:
        MazeError: The file cannot or must not be written.
    """
    with closing(Staging()) as staging:
        staging.add(path, data)
        staging.commit()


class Staging:
    """New files, written beside the old ones and then swapped in together.

    One thread may do the slow writing while another thread commits or closes.

    Attributes:
        committed: Whether the new files have replaced the old ones.
    """

    def __init__(self) -> None:
        """Start with no files."""
        self._targets: dict[str, str] = {}
        self._closed = self.committed = False
        self._lock = threading.RLock()

    def add(self, path: str, data: bytes) -> None:
        """Write a file's new contents to a temporary file, until ``commit``.

        A device or a pipe cannot be replaced, so it is written immediately.

        Raises:
            MazeError: The file cannot be written. If writing had begun, the
                files added earlier are discarded too.
        """
        with as_maze_error("write", path):
            _check_target(path, _inputs_by_identity())
        with self._all_or_nothing(path):
            if not is_stream(path):
                self._write_beside(path, data)
            elif _is_named_pipe(path):
                _write_pipe(path, data)
            else:
                plain.write_file(path, data)

    def commit(self) -> None:
        """Put the new files in place of the old ones.

        Once this has begun, Ctrl+C takes effect only after the last file.

        Raises:
            MazeError: A new file cannot replace the old one.
        """
        with self._lock:
            try:
                self._swap()
            except KeyboardInterrupt:
                self._swap(resuming=True)  # Rename the remaining files first.
                raise

    def close(self) -> None:
        """Delete the uncommitted files, and refuse any further files."""
        with self._lock:
            self._closed = True
            self._discard()

    def _swap(self, resuming: bool = False) -> None:
        """Rename each temporary file that has not been renamed yet."""
        for temporary, path in self._targets.items():
            with as_maze_error("write", path):
                if not resuming or os.path.exists(temporary):
                    os.replace(temporary, os.path.realpath(path))
        self._targets.clear()
        self.committed = True

    def _write_beside(self, path: str, data: bytes) -> None:
        """Write a temporary file in the folder of its target."""
        temporary = temporary_beside(path)
        with self._lock:
            if self._closed:
                raise OSError("the program is ending")
            self._targets[temporary] = path
            file = open(temporary, "xb")
        plain.fill(file, data, path)

    @contextmanager
    def _all_or_nothing(self, path: str) -> Iterator[None]:
        """On failure, delete the temporary files and report the reason."""
        try:
            with as_maze_error("write", path):
                yield
        except BaseException:
            self._discard()
            raise

    def _discard(self) -> None:
        """Remove the temporary files."""
        with self._lock:
            while self._targets:
                with suppress(OSError):
                    os.remove(self._targets.popitem()[0])


def _write_pipe(path: str, data: bytes) -> None:
    """Write into a named pipe, once something reads from it."""
    deadline = time.monotonic() + _PIPE_TIMEOUT_SECONDS
    while True:
        try:
            with open(path, "wb", opener=_open_without_waiting) as file:
                file.write(data)
            return
        except OSError as error:
            if error.errno != errno.ENXIO:
                raise
            if time.monotonic() > deadline:
                raise OSError("nothing reads from this named pipe") from None
            time.sleep(0.02)


def _open_without_waiting(path: str, flags: int) -> int:
    """Open a file without blocking, then make reads and writes blocking."""
    descriptor = os.open(path, flags | _NO_WAIT, 0o666)
    if _NO_WAIT:
        os.set_blocking(descriptor, True)
    return descriptor


def _check_target(path: str, taken: dict[object, str]) -> None:
    """Raise ``OSError`` if a path cannot or must not be written.

    ``taken`` has the identity and the name of each file that must stay.
    """
    if not _is_named_pipe(path):
        plain.check_target(path)
    is_device_or_pipe = os.path.exists(path) and not os.path.isfile(path)
    if not is_device_or_pipe and (other := taken.get(_identity(path))):
        raise OSError(f"that would overwrite {other}, which this run reads "
                      "or writes")


def _is_named_pipe(path: str) -> bool:
    """Tell whether a path is a pipe, and not one of our own streams."""
    return is_pipe(path) and path not in OWN_STREAMS


def _try_to_write_beside(path: str) -> None:
    """Make an empty file beside a path and remove it, or raise ``OSError``."""
    temporary = temporary_beside(path)
    try:
        open(temporary, "xb").close()
    finally:
        with suppress(OSError):
            os.remove(temporary)


def _inputs_by_identity() -> dict[object, str]:
    """Return the identity and the name of each file that has been read."""
    return {_identity(path): path for path in sorted(_inputs or ())}


def _identity(path: str) -> object:
    """Return a value that is the same for every name of one file."""
    if not os.path.exists(path):
        return os.path.realpath(path)
    status = os.stat(path)
    return status.st_dev, status.st_ino

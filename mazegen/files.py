"""Reading files with a size limit, and writing files atomically.

The command never overwrites a file that it has read. It runs inside
``protecting_inputs``, where ``read_file`` notes the name of each file, and
every write is checked against those names.
"""

import errno
import os
import select
import stat
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress

from mazegen.errors import MazeError

# Opening a named pipe would otherwise wait for ever for its other end.
_NO_WAIT = getattr(os, "O_NONBLOCK", 0)
_PIPE_TIMEOUT_SECONDS = 2.0
# When output is redirected, these paths are links to a regular file. That file
# must be written through the open descriptor and must not be replaced.
_OWN_STREAMS = {"/dev/stdout": 1, "/dev/stderr": 2}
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
    with _as_maze_error("read", path):
        _refuse_folder(path)
        with open(path, "rb", opener=_open_without_waiting) as file:
            if stat.S_ISFIFO(os.fstat(file.fileno()).st_mode) and _NO_WAIT:
                select.select([file], [], [], _PIPE_TIMEOUT_SECONDS)
            data = file.read(max_bytes + 1)
    note_input(path)
    if len(data) > max_bytes:
        raise MazeError(f"{path} is too large: the limit is "
                        f"{max_bytes // 2**20} MiB")
    return data


def check_targets(paths: Iterable[str]) -> None:
    """Check all the files that a run will write, before it does any work.

    Raises:
        MazeError: A file cannot or must not be written, or two of the paths
            name the same file.
    """
    taken = _inputs_by_identity()
    tried_folders = set()
    for path in paths:
        with _as_maze_error("write", path):
            _check_target(path, taken)
            if _is_stream(path):
                continue
            taken[_identity(path)] = path
            if (folder := _folder_of(path)) not in tried_folders:
                _try_to_write_in(folder)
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
        with _as_maze_error("write", path):
            _check_target(path, _inputs_by_identity())
        with self._all_or_nothing(path):
            old = _status(path)
            if path in _OWN_STREAMS:
                with open(_OWN_STREAMS[path], "wb", closefd=False) as file:
                    file.write(data)
            elif old and not stat.S_ISREG(old.st_mode):
                _write_through(path, data, stat.S_ISFIFO(old.st_mode))
            else:
                self._write_beside(path, data, old)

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
            with _as_maze_error("write", path):
                if not resuming or os.path.exists(temporary):
                    os.replace(temporary, os.path.realpath(path))
        self._targets.clear()
        self.committed = True

    def _write_beside(self, path: str, data: bytes,
                      old: os.stat_result | None) -> None:
        """Write a temporary file in the folder of its target."""
        temporary = _temporary_name(_folder_of(path))
        with self._lock:
            if self._closed:
                raise OSError("the program is ending")
            self._targets[temporary] = path
            file = open(temporary, "xb")
        with file:
            if old:
                if hasattr(os, "chown"):
                    with suppress(OSError):  # Only root may give files away.
                        os.chown(temporary, old.st_uid, old.st_gid)
                os.chmod(temporary, stat.S_IMODE(old.st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())

    @contextmanager
    def _all_or_nothing(self, path: str) -> Iterator[None]:
        """On failure, delete the temporary files and report the reason."""
        try:
            with _as_maze_error("write", path):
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


def _write_through(path: str, data: bytes, is_pipe: bool) -> None:
    """Write into a device or a named pipe, which must not be replaced."""
    deadline = time.monotonic() + _PIPE_TIMEOUT_SECONDS
    while True:
        try:
            with open(path, "wb", opener=_open_without_waiting) as file:
                file.write(data)
            return
        except OSError as error:
            if not (is_pipe and error.errno == errno.ENXIO):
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
    for name in path, os.path.realpath(path):
        if name.lower().endswith(".py"):
            raise OSError("a .py file is never used as output")
    _refuse_folder(path)
    status = _status(path)
    if status is None and not os.path.isdir(_folder_of(path)):
        raise OSError("its folder does not exist")
    is_device_or_pipe = status and not stat.S_ISREG(status.st_mode)
    if not is_device_or_pipe and (other := taken.get(_identity(path))):
        raise OSError(f"that would overwrite {other}, which this run reads "
                      "or writes")
    if status and not os.access(path, os.W_OK):
        raise OSError("the file is read-only")


def _try_to_write_in(folder: str) -> None:
    """Make an empty file in a folder and remove it, or raise ``OSError``."""
    temporary = _temporary_name(folder)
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


def _status(path: str) -> os.stat_result | None:
    """Return what the system knows of a file; None if it does not exist."""
    try:
        return os.stat(path)
    except FileNotFoundError:
        return None


def _is_stream(path: str) -> bool:
    """Tell whether a path is written into, as a device is, not replaced."""
    return path in _OWN_STREAMS or (os.path.exists(path)
                                    and not os.path.isfile(path))


def _folder_of(path: str) -> str:
    """Return the folder that holds a file, after following any links."""
    return os.path.dirname(os.path.realpath(path))


def _temporary_name(folder: str) -> str:
    """Return a new name for a temporary file in a folder."""
    return os.path.join(folder, f".maze-{os.urandom(6).hex()}.tmp")


def _refuse_folder(path: str) -> None:
    """Raise ``OSError`` if a path is a folder or ends like a folder's path."""
    if os.path.isdir(path) or path.endswith(("/", "/.", os.sep)):
        raise OSError("it is a folder, not a file")


@contextmanager
def _as_maze_error(verb: str, path: str) -> Iterator[None]:
    """Turn an operating system error into a one-sentence ``MazeError``."""
    try:
        yield
    except UnicodeError:
        raise MazeError(f"cannot {verb} {path}: this locale cannot encode "
                        "the name") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise MazeError(f"cannot {verb} {path}: {reason}") from None

"""Reading files with a size limit, and writing files atomically."""

import errno
import os
import select
import stat
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress

from mazegen.errors import MazeError

# Opening a named pipe would otherwise wait for ever for its other end.
_NO_WAIT = getattr(os, "O_NONBLOCK", 0)
_PIPE_TIMEOUT_SECONDS = 2.0
# When output is redirected, these paths are links to a regular file. That file
# must be written through the open descriptor and must not be replaced.
_OWN_STREAMS = {"/dev/stdout": 1, "/dev/stderr": 2}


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
    if len(data) > max_bytes:
        raise MazeError(f"{path} is too large: the limit is "
                        f"{max_bytes // 2**20} MiB")
    return data


def check_writable(path: str, keep: Collection[str] = ()) -> None:
    """Raise ``MazeError`` if a path cannot or must not be written.

    Python files and the files in ``keep`` must never be overwritten.
    """
    with _as_maze_error("write", path):
        target = os.path.realpath(path)
        if any(name.lower().endswith(".py") for name in (path, target)):
            raise OSError("a .py file is never used as output")
        for other in keep:
            if _same_regular_file(path, other):
                raise OSError(f"that would overwrite {other}, which this "
                              "run reads or writes")
        _refuse_folder(path)
        if not os.path.exists(path):
            if not os.path.isdir(os.path.dirname(target)):
                raise OSError("its folder does not exist")
        elif not os.access(path, os.W_OK):
            raise OSError("the file is read-only")


def write_file(path: str, data: bytes, keep: Collection[str] = ()) -> None:
    """Write a file atomically, so that a failure leaves the old file intact.

    Raises:
        MazeError: The file cannot be written, or is listed in ``keep``.
    """
    with closing(Staging(keep)) as staging:
        staging.add(path, data)
        staging.commit()


class Staging:
    """New files, written beside the old ones and then swapped in together.

    One thread may do the slow writing while another thread commits or closes.

    Attributes:
        committed: Whether the new files have replaced the old ones.
    """

    def __init__(self, keep: Collection[str] = ()) -> None:
        """Start with no files. The files in ``keep`` are never overwritten."""
        self._keep = keep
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
        check_writable(path, self._keep)
        with self._all_or_nothing(path):
            try:
                old = os.stat(path)
            except FileNotFoundError:
                old = None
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
                self._swap(resuming=True)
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
        temporary = os.path.join(os.path.dirname(os.path.realpath(path)),
                                 f".maze-{os.urandom(6).hex()}.tmp")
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


def _same_regular_file(path: str, other: str) -> bool:
    """Return whether two paths name one file, which need not exist yet."""
    if os.path.exists(path) and os.path.exists(other):
        return os.path.isfile(path) and os.path.samefile(path, other)
    return os.path.realpath(path) == os.path.realpath(other)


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

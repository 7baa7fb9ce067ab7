"""A program in a real pseudo-terminal."""

import os
import select
import struct
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

if os.name == "posix":
    import fcntl
    import pty
    import termios


class PseudoTerminal:
    def __init__(self, command: Sequence[str], folder: Path,
                 size: tuple[int, int], env: Mapping[str, str]) -> None:
        self.master, slave = pty.openpty()
        self.resize(*size)
        self.first_modes = self.modes()
        self.process = subprocess.Popen(
            command, cwd=folder, env={**os.environ, "PYTHONUTF8": "1", **env},
            stdin=slave, stdout=slave, stderr=slave, start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        os.close(slave)

    def resize(self, columns: int, lines: int) -> None:
        fcntl.ioctl(self.master, termios.TIOCSWINSZ,
                    struct.pack("4H", lines, columns, 0, 0))

    def modes(self) -> object:
        return termios.tcgetattr(self.master)

    def send(self, keys: str) -> None:
        os.write(self.master, keys.encode())

    def receive(self, timeout: float) -> bytes:
        """What has been written; nothing if the program has ended."""
        try:
            ready = select.select([self.master], [], [], timeout)[0]
            return os.read(self.master, 65536) if ready else b""
        except OSError:
            return b""

    def hang_up(self) -> None:
        if self.master >= 0:
            os.close(self.master)
            self.master = -1

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.hang_up()

"""Ending the program while it is blocked inside MiniLibX.

There, Python's signal handlers do not run, nothing can wake the loop, and the
official build spins for ever once the server has gone. So a thread watches for
both, and ends the process as soon as no callback is running.
"""

import os
import select
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from gfx.system import console
from gfx.system.signals import handle_quit_signals

_LONGEST_WAIT_SECONDS = 10


class Watchdog:
    """A watch on the quit signals and on the X server's socket."""

    def __init__(self, server_socket: int,
                 clean_up: Callable[[], None]) -> None:
        """Start watching.

        Args:
            server_socket: The file descriptor of a connection to the server.
            clean_up: Called just before the process is ended.
        """
        self._clean_up = clean_up
        self._callback_lock = threading.RLock()
        self._in_callback = False
        self._signals, self._signal_writer = os.pipe()
        os.set_blocking(self._signal_writer, False)
        self._old_wakeup = signal.set_wakeup_fd(self._signal_writer)
        self._old_handlers = handle_quit_signals(self._on_signal)
        self._thread = threading.Thread(target=self._watch,
                                        args=[server_socket], daemon=True)
        self._thread.start()

    @contextmanager
    def callback(self) -> Iterator[None]:
        """Run a callback: a signal raises in it, and the exit waits for it.

        Yields:
            Nothing: this holds while the block runs.
        """
        with self._callback_lock:
            try:
                self._in_callback = True
                yield
            finally:
                self._in_callback = False

    def server_lost(self) -> NoReturn:
        """End the program, because its display has gone."""
        # Both threads may notice, and only the first gets past this line.
        self._callback_lock.acquire(timeout=_LONGEST_WAIT_SECONDS)
        console.complain("the connection to the X server was lost")
        self._exit(1)

    def close(self) -> None:
        """Stop watching, and hand the signals back."""
        for number, handler in self._old_handlers.items():
            signal.signal(number, handler)
        signal.set_wakeup_fd(self._old_wakeup)
        os.close(self._signal_writer)
        self._thread.join()
        os.close(self._signals)

    def _on_signal(self, *_: object) -> None:
        """Cut a callback short, once; elsewhere leave it to the thread."""
        if self._in_callback:
            self._in_callback = False
            raise KeyboardInterrupt

    def _watch(self, server_socket: int) -> None:
        """Sleep until a signal comes, the server goes, or ``close``."""
        poller = select.poll()
        poller.register(self._signals, select.POLLIN)
        poller.register(server_socket, getattr(select, "POLLRDHUP", 0))
        if self._signals not in dict(poller.poll()):
            self.server_lost()
        if os.read(self._signals, 1):
            self._exit(0)

    def _exit(self, status: int) -> NoReturn:
        """End the process, once no callback is running."""
        self._callback_lock.acquire(timeout=_LONGEST_WAIT_SECONDS)
        self._clean_up()
        os._exit(status)

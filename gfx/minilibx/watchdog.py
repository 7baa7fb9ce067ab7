"""End the program even while it is blocked inside MiniLibX.

While MiniLibX's loop is blocked, Python's signal handlers do not run and a
signal cannot wake the loop. The official build also spins for ever if the X
server goes away. So a thread watches for quit signals and for the loss of the
server. It ends the process as soon as no callback is running.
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
    """A thread that watches the quit signals and the X server's socket."""

    def __init__(self, server_socket: int) -> None:
        """Start watching."""
        # This ends the process at once, from any thread.
        self.end_process: Callable[[int], NoReturn] = os._exit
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
        """Mark the ``with`` block as a running callback.

        A quit signal raises ``KeyboardInterrupt`` inside the block. The
        watchdog waits for the block to finish before it ends the process.
        """
        with self._callback_lock:
            try:
                self._in_callback = True
                yield
            finally:
                self._in_callback = False

    def server_lost(self) -> NoReturn:
        """End the program because the connection to the X server is lost."""
        # Both threads may notice the loss. Only the first gets the lock.
        self._callback_lock.acquire(timeout=_LONGEST_WAIT_SECONDS)
        console.complain("the connection to the X server was lost")
        self._exit(1)

    def close(self) -> None:
        """Stop watching, and restore the previous signal handlers."""
        for number, handler in self._old_handlers.items():
            signal.signal(number, handler)
        signal.set_wakeup_fd(self._old_wakeup)
        os.close(self._signal_writer)
        self._thread.join()
        os.close(self._signals)

    def _on_signal(self, *_: object) -> None:
        """Interrupt the running callback, at most once.

        If no callback is running, the watchdog's thread handles the signal.
        """
        if self._in_callback:
            self._in_callback = False
            raise KeyboardInterrupt

    def _watch(self, server_socket: int) -> None:
        """Sleep until a signal, the loss of the server, or ``close``."""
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
        self.end_process(status)

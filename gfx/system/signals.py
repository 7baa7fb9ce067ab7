"""The signals that ask the program to quit."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

_CLEAN_UP_SECONDS = 2
_REPEAT_SECONDS = 0.1


def handle_quit_signals(handler: Callable[..., None]) -> dict[int, Any]:
    """Set one handler for SIGINT (Ctrl+C), SIGTERM and SIGHUP.

    Return the previous handler of each signal.
    """
    numbers = [signal.SIGINT, signal.SIGTERM]
    # Windows has no SIGHUP. Under nohup it is ignored, and must stay so.
    if hasattr(signal, "SIGHUP") and (
            signal.getsignal(signal.SIGHUP) != signal.SIG_IGN):
        numbers.append(signal.SIGHUP)
    return {number: signal.signal(number, handler) for number in numbers}


class Interruption:
    """What a quit signal means at this point of the run.

    Attributes:
        status: The exit status. It is 130 until the files have been written.
    """

    status = 130


@contextmanager
def interruptible(interruption: Interruption) -> Iterator[None]:
    """Turn the first quit signal into ``KeyboardInterrupt``.

    Later signals are ignored, so that they cannot interrupt the clean-up. The
    clean-up may hang, for example on a pipe that nobody reads. In that case an
    alarm ends the process with the status of the interruption.
    """
    has_alarm = hasattr(signal, "SIGALRM")

    def interrupt(*_: object) -> None:
        handle_quit_signals(lambda *_: None)
        if has_alarm:
            signal.signal(signal.SIGALRM,
                          lambda *_: os._exit(interruption.status))
            signal.alarm(_CLEAN_UP_SECONDS)
        raise KeyboardInterrupt

    handle_quit_signals(interrupt)
    try:
        if os.name == "posix":
            _repeat_until_handled(interrupt)
        yield
    finally:
        handle_quit_signals(lambda *_: None)
        if has_alarm:
            signal.alarm(0)


def _repeat_until_handled(handler: Callable[..., None]) -> None:
    """Start a thread that sends a signal again until ``handler`` has run.

    Python runs a handler only between two steps of the main thread. If a
    signal arrives just before that thread starts to wait, for example for a
    line of input, the handler does not run until the wait is over. Sending
    the signal again interrupts the wait.
    """
    reader, writer = os.pipe()
    main_thread = threading.get_ident()

    def repeat() -> None:
        while numbers := os.read(reader, 1):
            time.sleep(_REPEAT_SECONDS)
            # The handler removes itself when it runs. If it is still set, it
            # has not run yet.
            if signal.getsignal(numbers[0]) is handler:
                signal.pthread_kill(main_thread, numbers[0])

    # Python writes the number of each signal to this pipe as it arrives. A
    # process that a plug-in forks must not report its own signals there.
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    os.register_at_fork(after_in_child=lambda: signal.set_wakeup_fd(-1))
    threading.Thread(target=repeat, daemon=True).start()

"""The signals that ask the program to quit."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

_CLEAN_UP_SECONDS = 2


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


@contextmanager
def interruptible(exit_status: Callable[[], int]) -> Iterator[None]:
    """Turn the first quit signal into ``KeyboardInterrupt``.

    Later signals are ignored, so that they cannot interrupt the clean-up. The
    clean-up may hang, for example on a pipe that nobody reads. In that case an
    alarm ends the process with the status that ``exit_status`` returns.
    """
    has_alarm = hasattr(signal, "SIGALRM")

    def interrupt(*_: object) -> None:
        handle_quit_signals(lambda *_: None)
        if has_alarm:
            signal.signal(signal.SIGALRM, lambda *_: os._exit(exit_status()))
            signal.alarm(_CLEAN_UP_SECONDS)
        raise KeyboardInterrupt

    handle_quit_signals(interrupt)
    try:
        yield
    finally:
        handle_quit_signals(lambda *_: None)
        if has_alarm:
            signal.alarm(0)

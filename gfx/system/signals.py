"""The signals that ask the program to quit."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

_CLEAN_UP_SECONDS = 2


def handle_quit_signals(handler: Callable[..., None]) -> dict[int, Any]:
    """Give Ctrl+C, SIGTERM and a hang-up one handler; return their old.

    Args:
        handler: As for ``signal.signal``.

    Returns:
        The earlier handler of each signal.
    """
    numbers = [signal.SIGINT, signal.SIGTERM]
    # Windows has no hang-up, and nohup asks for it to be ignored.
    if hasattr(signal, "SIGHUP") and (
            signal.getsignal(signal.SIGHUP) != signal.SIG_IGN):
        numbers.append(signal.SIGHUP)
    return {number: signal.signal(number, handler) for number in numbers}


@contextmanager
def interruptible(exit_status: Callable[[], int]) -> Iterator[None]:
    """Turn the first quit signal into ``KeyboardInterrupt``.

    Later ones are ignored, so that they cannot cut the clean-up short. If that
    hangs, as on a pipe that nobody reads, an alarm ends the process.

    Args:
        exit_status: Gives the status with which the alarm exits.

    Yields:
        Nothing: the handlers stand while the block runs.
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

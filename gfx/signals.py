"""The signals that ask the program to quit."""

import signal
from collections.abc import Callable
from typing import Any


def handle_quit_signals(handler: Callable[..., None]) -> dict[int, Any]:
    """Give Ctrl+C, SIGTERM and a hang-up one handler; return their old."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    # Windows has no hang-up, and nohup asks for it to be ignored.
    if hasattr(signal, "SIGHUP") and (
            signal.getsignal(signal.SIGHUP) != signal.SIG_IGN):
        numbers.append(signal.SIGHUP)
    return {number: signal.signal(number, handler) for number in numbers}


def interrupt(*_: object) -> None:
    """Raise once, so that a second Ctrl+C cannot cut the clean-up short."""
    handle_quit_signals(lambda *_: None)
    raise KeyboardInterrupt

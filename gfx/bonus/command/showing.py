"""Showing the first maze of a run, in the front end that was asked for."""

import sys
from argparse import Namespace
from contextlib import closing
from functools import partial

from gfx.bonus.controller.controller import Controller
from gfx.cli.frontends import SWITCH_SECONDS, try_window


def show(controller: Controller, options: Namespace) -> None:
    """Run the requested front end, or the best one available.

    Raises:
        OSError: A window was requested, but none can open.
    """
    sys.setswitchinterval(SWITCH_SECONDS)
    controller.show_path |= options.show_path
    with closing(controller):
        if options.display == "--tui":
            from gfx.bonus.tui import starting
            is_shown = starting.run(controller)
        else:
            run_window = partial(_run_window, controller, options.scale)
            is_shown = try_window(run_window, options.display)
        if not is_shown:
            from gfx.bonus.controller.menu import AnyMenu
            AnyMenu(controller, options.display != "--tui").run()


def _run_window(controller: Controller, scale: int | None) -> None:
    """Show a controller in the window."""
    from gfx.bonus.window.loop import ModeLoop
    ModeLoop(controller, scale).run()

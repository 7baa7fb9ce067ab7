"""Choose and run a front end. Each is imported only when it is used."""

import sys
from argparse import Namespace
from contextlib import closing
from typing import Any

from gfx import bonuses
from gfx.controller.appearance import Appearance
from gfx.controller.controller import Controller
from gfx.controller.document import Document, MazeFile
from gfx.controller.keymap import COMMANDS
from gfx.system import console
from mazegen.config.loading import Config
from mazegen.maze import SeededMaze


def show(maze: SeededMaze, config: Config, options: Namespace) -> None:
    """Show a config's first maze, and later ones, until the user quits."""
    document = Document.of(maze, config.generator)
    file = MazeFile(config.values["OUTPUT_FILE"], overrides=config.overrides)
    controller = controller_for(document, file, options, config.values)
    run(controller, options.display, options.scale)


def controller_for(document: Document, file: MazeFile, options: Namespace,
                   values: dict[str, Any]) -> Controller:
    """Return the controller of a first maze.

    ``values`` has the config's keys. None of them sets the appearance yet, but
    this is where one would, as docs/defence.md shows.
    """
    appearance = Appearance(options.show_path)
    return Controller(document, file, COMMANDS, appearance)


def run(controller: Controller, display: str | None,
        scale: int | None) -> None:
    """Run the requested front end, or the best one available.

    ``display`` is the display option without its dashes, such as "window".
    ``scale`` magnifies the window; if it is None, the monitor's size decides.

    Raises:
        OSError: A window was requested, but none can open.
    """
    # After each call into C, the drawing thread may wait this long for a busy
    # worker thread to give back the interpreter lock.
    sys.setswitchinterval(0.001)
    with closing(controller):
        if display == "tui":
            shown = bonuses.starting.run(controller)
        elif display == "terminal":
            shown = False
        else:
            shown = _run_window(controller, display, scale)
        if not shown:
            from gfx.terminal import menu
            menu.run(controller, mention_tui=display != "tui")


def _run_window(controller: Controller, display: str | None,
                scale: int | None) -> bool:
    """Run the window front end; return False if it is not available."""
    if sys.platform == "linux":
        from gfx.minilibx import WindowError
        from gfx.window import loop
        try:
            loop.run(controller, scale)
            return True
        except WindowError as error:
            if display == "window":
                raise OSError(f"cannot open a window: {error}") from None
            console.warn(f"no window, so using the terminal: {error}")
    elif display == "window":
        raise OSError("the window needs Linux: use --tui or --terminal")
    return False

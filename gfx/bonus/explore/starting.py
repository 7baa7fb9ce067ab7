"""Making a controller with all its keys: a new one, or one for a session."""

import time
from collections.abc import Callable
from dataclasses import replace

from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.document import Document, MazeFile
from gfx.bonus.controller.history import DEPTH, State
from gfx.bonus.explore import help_table, keys
from gfx.bonus.explore.browse import Browse
from gfx.controller.session import Session
from mazegen.bonus.config.keys import DEFAULTS
from mazegen.bonus.config.overrides import Overrides
from mazegen.bonus.files import note_input
from mazegen.bonus.graphs.wall_planes import SoundWalls
from mazegen.bonus.library.maze import seeded
from mazegen.bonus.library.spec import MazeSpec
from mazegen.config.reader import Config
from mazegen.dice import next_seed


def controller_for(document: Document, file: MazeFile, config: Config,
                   clock: Callable[[], float] = time.monotonic) -> Controller:
    """Return the controller of a first maze, which is in its file already."""
    commands = [*keys.PLAIN, help_table.COMMAND, *keys.COMMANDS]
    controller = Controller(document, file, config, commands, clock)
    controller.modes = [Browse(controller)]
    return controller


def controller_after(session: Session) -> Controller:
    """Return a controller that goes on where a plain session is."""
    while session.job:  # A plain maze is small, so this takes no time.
        session.poll(1)
    config, plain = session.config, session.maze
    maze = seeded(plain, walls=SoundWalls(plain.walls))
    spec = MazeSpec(**{key.lower(): value for key, value
                       in config.values.items() if key in DEFAULTS})
    document = Document(maze, len(maze.letters), replace(spec, seed=maze.seed),
                        replace(spec, seed=next_seed(maze.seed)),
                        tuple(config.generator.notes))
    document.prepared(board=session.board)
    file = MazeFile(config.values["OUTPUT_FILE"],
                    overrides=Overrides(config.values))
    note_input(config.path)
    controller = controller_for(document, file, config)
    controller.editor.history.remember(
        State(replace(spec, seed=seed), file.path)
        for seed in session.seeds[-DEPTH - 1:-1])
    # This keeps the colours, the message, and all that a student has added.
    vars(controller).update({name: value for name, value
                             in vars(session).items()
                             if name not in ("maze", "board")})
    return controller

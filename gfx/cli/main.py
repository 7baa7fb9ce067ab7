"""One run of the program, from its arguments to its exit status."""

import gc
import json
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial

import mazegen
from gfx.bonus.command.batch import Batch
from gfx.bonus.command.plugin_choice import choose_plugins
from gfx.bonus.command.series import Series
from gfx.bonus.export.page import ExportOptions, Page
from gfx.cli import frontends
from gfx.cli.options import export_choices, parse_arguments
from gfx.controller.controller import Controller
from gfx.controller.document import Document, MazeFile
from gfx.system import console, signals
from gfx.system.failures import explain
from mazegen.bonus.parameters.bonus_keys import read_ends
from mazegen.bonus.tilings.tiling import Tiling
from mazegen.files import check_targets, protecting_inputs, write_file

SUCCESS, FAILURE, INTERRUPTED = 0, 1, 130

_Start = tuple[Document, MazeFile, Callable[[], None]]
"""The first maze, its file, and a function that writes the exports."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run the program and return its exit status.

    If ``argv`` is None, the process's own arguments are used.
    """
    status_if_interrupted = INTERRUPTED
    # A large maze is many small lists, none of which is garbage. By default
    # Python would spend a fifth of its time looking for garbage among them.
    gc.set_threshold(200_000)
    try:
        # The streams come first. Otherwise the pipe that reports signals could
        # take the number of a closed stream.
        console.prepare_streams()
        with signals.interruptible(lambda: status_if_interrupted):
            options = parse_arguments(argv)
            if options.check is not None:
                return _check(options)
            start = _generate if options.load is None else _load
            with protecting_inputs(), frontends.stderr_for(options.display):
                plugins = choose_plugins(options)
                document, file, export = start(options)
                if options.export:
                    export()
                status_if_interrupted = SUCCESS
                if options.display != "no-display":
                    with closing(Controller(document, file, options.show_path,
                                            plugins=plugins)) as controller:
                        controller.solver = options.solver or controller.solver
                        frontends.run(controller, options.display,
                                      options.scale)
    except KeyboardInterrupt:
        return status_if_interrupted
    except BrokenPipeError:
        pass
    except Exception as error:
        console.complain(explain(error))
        return FAILURE
    return SUCCESS


def _check(options: Namespace) -> int:
    """Print a report on a maze file; return FAILURE if it has problems."""
    with console.progress("Reading"):
        maze = _read(options.check, options)
        report = mazegen.analyse(maze)
    for note in maze.notes:
        console.warn(f"{options.check}: {note}")
    with suppress(BrokenPipeError):
        console.show(json.dumps(report.to_dict(), indent=2) + "\n"
                     if options.json else report.to_text())
    return FAILURE if report.problems else SUCCESS


def _generate(options: Namespace) -> _Start:
    """Generate the first maze from the config, and write its output file."""
    with console.progress("Reading"):
        exports = _export_options(options)
        series = Series(options, exports)
    file = series.file
    batch = _batch(options, exports, series.first, series.sizes)
    check_targets([file.path, *batch.targets()])
    with console.progress("Generating") as progress:
        document, first = series.generate(progress)
    write_file(file.path, document.maze.to_text().encode())
    if not batch.sorts_pages:  # A book says its lines in its own order.
        console.say(series.line_of(first))
    return document, file, partial(batch.write, first, series)


def _load(options: Namespace) -> _Start:
    """Load an existing maze file, and warn about its problems."""
    with console.progress("Reading"):
        document = Document.loaded(_read(options.load, options), options.seed)
    exports = _export_options(options)
    file = MazeFile(options.load, is_loaded=True)
    cells = document.maze.geometry
    batch = _batch(options, exports, cells, [cells.size])
    check_targets(batch.targets())
    for note in document.notes:
        console.warn(f"{file.path}: {note}")
    return document, file, partial(batch.write, Page(document.maze, None))


def _read(path: str, options: Namespace) -> mazegen.Maze:
    """Read a maze file, with the ends and walls that the options give."""
    entry, exit = read_ends(options.set)
    return mazegen.read(path, entry, exit, options.walls)


def _export_options(options: Namespace) -> ExportOptions:
    """Return the choices that the command line makes for its exports."""
    return ExportOptions(options.show_path, solver=options.solver,
                         search_only=options.search_only, warn=console.warn,
                         students=options.plugin, **export_choices(options))


def _batch(options: Namespace, exports: ExportOptions, first: Tiling,
           sizes: list[int]) -> Batch:
    """Return the exports that the command line asks for."""
    return Batch(options.export, exports, first, sizes,
                 options.count is not None or options.each is not None)

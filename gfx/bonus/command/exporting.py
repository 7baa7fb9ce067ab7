"""A run that has exports, plug-ins or a loaded maze."""

from argparse import Namespace
from collections.abc import Callable
from functools import cache, partial

from gfx.bonus.command.batch import Batch
from gfx.bonus.command.more_options import export_choices
from gfx.bonus.command.series import Series
from gfx.bonus.controller.document import Document, MazeFile
from gfx.bonus.export.page import ExportOptions, Page
from gfx.cli.steps import SUCCESS
from gfx.system import console
from gfx.system.signals import Interruption
from mazegen.bonus.files import write_file
from mazegen.config.reader import Config

_Start = tuple[Document, MazeFile, Config, Callable[[], None]]
"""The first maze, its file, its config, and what writes exports."""


class NoConfig(Config):
    """The config of a loaded maze, which has no keys."""

    def __init__(self) -> None:
        """Read nothing."""
        self.values = {}


def write_and_show(options: Namespace, interruption: Interruption) -> None:
    """Generate or load the first maze, write all the files, and show it."""
    algorithms: tuple[str, ...] = ()
    solvers: tuple[str, ...] = ()
    if options.plugin or options.solver:
        from gfx.bonus.command.plugin_choice import choose_plugins
        algorithms, solvers = choose_plugins(options)
    # Without --solver, the last plug-in's solver starts out chosen.
    options.solvers = options.solver or solvers[-1:]
    start = _generate if options.load is None else _load
    document, file, config, export = start(options)
    if options.export:
        export()
    interruption.status = SUCCESS
    if options.display != "--no-display":
        # A run that shows nothing does not wait for this code to load.
        from gfx.bonus.command.showing import show
        from gfx.bonus.explore.starting import controller_for

        controller = controller_for(document, file, config)
        explorer = controller.explorer
        explorer.own_algorithms, explorer.own_solvers = algorithms, solvers
        if options.solvers:
            explorer.solver = options.solvers[-1]
        show(controller, options)


def _generate(options: Namespace) -> _Start:
    """Generate the first maze from the config."""
    with console.progress("Reading"):
        exports = _export_options(options)
        series = Series(options, exports)
    file = series.file
    batch = Batch(options.export,
                  exports._replace(word_pages=series.word_pages), series.first,
                  series.sizes, chapters=series.chapters,
                  numbered=(options.count, options.each) != (None, None))
    batch.check_names(file.path)
    with console.progress("Generating") as progress:
        document, first = series.generate(progress)
    if not options.export:  # Otherwise the batch writes it.
        write_file(file.path, document.maze.to_text().encode())
    if not batch.has_book:  # A book says its lines in its own order.
        console.say(first.book_line)
    return document, file, series.config, partial(batch.write, first, series)


def _load(options: Namespace) -> _Start:
    """Load an existing maze file, and warn about its problems."""
    from gfx.bonus.command import maze_files
    from gfx.bonus.explore import documents

    with console.progress("Reading"):
        maze = maze_files.read_maze(options.load, options)
        document = documents.loaded(maze, options.seed)
    exports = _export_options(options)
    file = MazeFile(options.load, is_loaded=True)
    cells = document.maze.geometry
    batch = Batch(options.export, exports, cells, [cells.size], numbered=False)
    batch.check_names()
    for note in document.notes:
        console.warn(f"{file.path}: {note}")
    export = partial(batch.write, Page(document.maze, None))
    return document, file, NoConfig(), export


def _export_options(options: Namespace) -> ExportOptions:
    """Return the choices that the command line makes for its exports."""
    return ExportOptions(options.show_path, solvers=options.solvers,
                         solvers_are_named=bool(options.solver),
                         warn=cache(console.warn),  # It says each thing once.
                         students=options.plugin or (),
                         **export_choices(options))

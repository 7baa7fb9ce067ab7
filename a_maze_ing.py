#!/usr/bin/env python3
"""A-Maze-ing: generate a maze, write it to a file, and show it."""

import sys

if sys.version_info < (3, 10):
    sys.exit("Error: A-Maze-ing needs Python 3.10 or later")

try:
    import argparse
    import json
    from collections.abc import Sequence
    from contextlib import suppress
    from typing import NoReturn

    from gfx import console, export, menu, signals
    from gfx.board import ViewState
    from gfx.controller import Controller, MazeFile, generator_like, save
    from mazegen import (
        Maze, MazeError, Report, __version__, analyse, drawable, solved,
    )
    from mazegen.formats import hexfile
    from mazegen.formats.config import read_config
    from mazegen.formats.files import check_writable, read_file, write_file
    from mazegen.formats.settings import read_integer
except KeyboardInterrupt:
    sys.exit(130)

SUCCESS, FAILURE, WRONG_USAGE, INTERRUPTED = 0, 1, 2, 130
_USAGE = """\
%(prog)s CONFIG [options]
       %(prog)s --load MAZE [options]
       %(prog)s --check MAZE [--json]"""


def main(argv: Sequence[str] | None = None) -> int:
    """Run the program, and return its exit status."""
    status_if_interrupted = INTERRUPTED
    try:
        with signals.interruptible(lambda: status_if_interrupted):
            console.prepare_streams()
            options = _parse_arguments(argv)
            if options.check is not None:
                return _check(options.check, options.json)
            start = _generate if options.load is None else _load
            controller = start(options)
            status_if_interrupted = SUCCESS
            for path in options.export:
                _export(controller, path)
            _display(controller, options.display, options.scale)
    except KeyboardInterrupt:
        return status_if_interrupted
    except BrokenPipeError:
        pass
    except Exception as error:
        console.complain(console.explain(error))
        return FAILURE
    return SUCCESS


class _Parser(argparse.ArgumentParser):
    """An argument parser whose errors are like the program's others."""

    def error(self, message: str) -> NoReturn:
        """Say what is wrong in one line, and exit."""
        console.complain(f"{message} (usage: {self.prog} CONFIG [options]; "
                         "see --help)")
        self.exit(WRONG_USAGE)


def _parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    """Read the command line."""
    parser = _Parser(usage=_USAGE, description=__doc__, allow_abbrev=False)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("config", metavar="CONFIG", nargs="?",
                        help="the config file of the maze to generate")
    source.add_argument("--load", metavar="MAZE",
                        help="display an existing maze file")
    source.add_argument("--check", metavar="MAZE",
                        help="report on a maze file")
    display = parser.add_mutually_exclusive_group()
    for name, words in (("terminal", "draw in the terminal"),
                        ("window", "open the window, or fail"),
                        ("no-display", "write the files and exit")):
        display.add_argument(f"--{name}", dest="display", const=name,
                             action="store_const", help=words)
    parser.add_argument("--seed", metavar="N", type=_seed,
                        help="override the config's SEED")
    parser.add_argument("--set", metavar="KEY=VALUE", nargs="+", default=[],
                        action="extend", help="override keys of the config")
    parser.add_argument("--scale", metavar="N", type=int, choices=range(1, 5),
                        help="the size of the window and its text, 1 to 4; "
                        "by default it follows the monitor")
    parser.add_argument("--show-path", action="store_true",
                        help="start with the path shown; exports include it")
    parser.add_argument("--export", metavar="FILE", action="append",
                        default=[], help="also write a picture: "
                        + ", ".join(export.FORMATS))
    parser.add_argument("--json", action="store_true",
                        help="with --check, report in JSON")
    parser.add_argument("--version", action="version",
                        version=f"A-Maze-ing {__version__}")
    options = parser.parse_args(argv)
    if options.config is None and options.load is options.check is None:
        if len(options.set) < 2 or "=" in options.set[-1]:
            parser.error("a config is needed, or --load or --check")
        options.config = options.set.pop()  # It followed the words of --set.
    for word in options.set:
        if "=" not in word:
            parser.error(f"--set takes KEY=VALUE, not {word!r}")
    if options.set and options.config is None:
        parser.error("--set goes with a config")
    if options.check is None and options.json:
        parser.error("--json goes with --check")
    if options.check is not None and (
            options.display in ("terminal", "window") or options.export
            or options.show_path or options.seed is not None):
        parser.error("--check only reports: it draws and generates nothing")
    return options


def _seed(text: str) -> int:
    """Read the value of ``--seed``."""
    try:
        return read_integer(text.strip())
    except MazeError as error:
        raise argparse.ArgumentTypeError(error) from None


def _check(path: str, as_json: bool) -> int:
    """Print the report on a maze file; succeed only if it has no problem."""
    _, report = _read_maze(path)
    with suppress(BrokenPipeError):
        console.show(json.dumps(report.to_dict(), indent=2) + "\n" if as_json
                     else report.to_text())
    return FAILURE if report.problems else SUCCESS


def _generate(options: argparse.Namespace) -> Controller:
    """Make a config's first maze, and write it."""
    with console.progress("Reading"):
        seed = [] if options.seed is None else [f"SEED={options.seed}"]
        (generator, output_file, sources), overrides = read_config(
            options.config, console.warn, options.set + seed)
    file = MazeFile(output_file, sources, overrides=overrides)
    check_writable(file.path, file.keep)
    _check_exports(options.export, (generator.width, generator.height), file)
    for note in generator.notes:
        console.warn(note)
    spec = generator.spec
    with console.progress("Generating") as progress:
        maze = generator.generate(progress)
    save(maze, file)
    console.say(overrides.line(spec))
    return Controller(maze, len(maze.solution), generator, file,
                      ViewState(options.show_path, spec=spec))


def _load(options: argparse.Namespace) -> Controller:
    """Read somebody's maze, and warn of its problems."""
    maze, report = _read_maze(options.load)
    file = MazeFile(options.load, keep=(options.load,), is_loaded=True)
    _check_exports(options.export, (maze.width, maze.height), file)
    for problem in report.problems:
        console.warn(f"{file.path}: {problem.code}: {problem.message}")
    if not maze.solution and report.solution_length:
        console.warn(f"{file.path} has no path, so a shortest one is shown")
        maze = solved(maze)
    return Controller(drawable(maze), report.solution_length,
                      generator_like(maze, report, options.seed), file,
                      ViewState(options.show_path))


def _read_maze(path: str) -> tuple[Maze, Report]:
    """Read a maze file and analyse it."""
    with console.progress("Reading"):
        maze = Maze.from_text(read_file(path, hexfile.MAX_BYTES), path)
        return maze, analyse(maze)


def _check_exports(paths: Sequence[str], size: tuple[int, int],
                   file: MazeFile) -> None:
    """Refuse pictures that cannot be made, before any work or writing."""
    for path in paths:
        export.format_for(path, *size)
        check_writable(path, (file.path, *file.keep))


def _export(controller: Controller, path: str) -> None:
    """Write a picture of the maze."""
    maze = controller.maze
    chosen = export.format_for(path, maze.width, maze.height)
    try:
        with console.progress("Exporting") as progress:
            picture = chosen.render(maze, controller.view, progress)
        write_file(path, picture)
    except KeyboardInterrupt:
        console.warn(f"interrupted before {path} was written")
        raise


def _display(controller: Controller, display: str | None,
             scale: int | None) -> None:
    """Run the front end that was asked for, or the best there is."""
    if display == "no-display":
        return
    if sys.platform == "linux" and display != "terminal":
        # Imported here, so that the terminal never loads MiniLibX.
        from gfx.minilibx import WindowError
        from gfx.window import loop
        try:
            return loop.run(controller, scale)
        except WindowError as error:
            if display == "window":
                raise OSError(f"cannot open a window: {error}") from None
            console.warn(f"no window, so using the terminal: {error}")
    elif display == "window":
        raise OSError("the window needs Linux: use --terminal")
    menu.run(controller)


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""A-Maze-ing: generate a maze, write it to a file, and show it."""

import sys

if sys.version_info < (3, 10):
    sys.exit("Error: A-Maze-ing needs Python 3.10 or later")

try:
    from argparse import Namespace
    from collections.abc import Sequence
    from contextlib import closing, suppress

    from gfx import console, frontends, signals
    from gfx.controller.controller import Controller
    from gfx.controller.document import Document, MazeFile
    from gfx.export.formats import format_for
    from gfx.export.page import Options, Page
    from gfx.failures import explain
    from gfx.options import parse_arguments
    from mazegen import Maze, Report, analyse
    from mazegen.formats import (
        check_writable, read_config, read_maze, write_file,
    )
except KeyboardInterrupt:
    sys.exit(130)

SUCCESS, FAILURE, INTERRUPTED = 0, 1, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the program.

    Args:
        argv: Its arguments; None for those of the process.

    Returns:
        Its exit status.
    """
    status_if_interrupted = INTERRUPTED
    try:
        with signals.interruptible(lambda: status_if_interrupted):
            console.prepare_streams()
            options = parse_arguments(argv)
            if options.check is not None:
                return _check(options.check, options.json)
            start = _generate if options.load is None else _load
            with frontends.stderr_for(options.display):
                document, file = start(options)
                status_if_interrupted = SUCCESS
                for path in options.export:
                    _export(document, path, options)
                if options.display != "no-display":
                    with closing(Controller(document, file,
                                            options.show_path)) as controller:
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


def _check(path: str, as_json: bool) -> int:
    """Print the report on a maze file; succeed only if it has no problem."""
    import json  # Not needed for a first frame.

    _, report = _read_maze(path)
    with suppress(BrokenPipeError):
        console.show(json.dumps(report.to_dict(), indent=2) + "\n" if as_json
                     else report.to_text())
    return FAILURE if report.problems else SUCCESS


def _generate(options: Namespace) -> tuple[Document, MazeFile]:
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
    with console.progress("Generating") as progress:
        document = Document.generated(generator, progress)
    write_file(file.path, document.maze.to_text().encode(), file.keep)
    assert document.spec
    console.say(overrides.line(document.spec))
    return document, file


def _load(options: Namespace) -> tuple[Document, MazeFile]:
    """Read somebody's maze, and warn of its problems."""
    maze, report = _read_maze(options.load)
    file = MazeFile(options.load, keep=(options.load,), is_loaded=True)
    _check_exports(options.export, (maze.width, maze.height), file)
    with console.progress("Reading"):
        document = Document.loaded(maze, report, options.seed)
    for note in (*(f"{each.code}: {each.message}" for each in report.problems),
                 *document.notes):
        console.warn(f"{file.path}: {note}")
    return document, file


def _read_maze(path: str) -> tuple[Maze, Report]:
    """Read a maze file and analyse it."""
    with console.progress("Reading"):
        maze = read_maze(path)
        return maze, analyse(maze)


def _check_exports(paths: Sequence[str], size: tuple[int, int],
                   file: MazeFile) -> None:
    """Refuse pictures that cannot be made, before any work or writing."""
    for path in paths:
        format_for(path, *size)
        check_writable(path, (file.path, *file.keep))


def _export(document: Document, path: str, options: Namespace) -> None:
    """Write a picture of the maze."""
    chosen = format_for(path, document.maze.width, document.maze.height)
    try:
        with console.progress("Exporting") as progress:
            picture = chosen.render(Page(document.board, document.spec),
                                    Options(options.show_path), progress)
        write_file(path, picture)
    except KeyboardInterrupt:
        console.warn(f"interrupted before {path} was written")
        raise


if __name__ == "__main__":
    sys.exit(main())

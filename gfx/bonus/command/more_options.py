"""The further options of the command line."""

import argparse
import os
from collections.abc import Iterator, Sequence
from typing import Any

from gfx.bonus.command.line_options import add_line_options, printed_text
from gfx.bonus.command.values import (
    as_usage, between, check_assignments, find_config, integer,
)
from gfx.bonus.export.formats import FORMATS
from gfx.bonus.export.page import ExportOptions
from gfx.bonus.export.paper import read_millimetres, read_paper
from gfx.cli.options import Parser
from gfx.system import console
from mazegen.bonus.files import note_input
from mazegen.bonus.kernel import engine

MOST_MAZES = 1000
_MOST_SOLVERS = 4
# Each of these options needs --export, and may affect only some formats.
_GO_WITH_EXPORT = {
    "count": (), "each": (), "wall": (".png", ".svg", ".gif", ".pdf"),
    **dict.fromkeys(("print", "style", "start", "finish", "black"),
                    (".png", ".svg", ".pdf")),
    **dict.fromkeys(("title", "text", "page", "solutions", "font", "paper",
                     "per-page", "gutter", "plain", "title-page",
                     "blank-backs"), (".pdf",))}
_FIELDS = {"wall": "wall_percent", "print": "for_print"}
_USAGE = """\
%(prog)s CONFIG [options]
       %(prog)s --load MAZE [options]
       %(prog)s --check MAZE [--json]"""


def _parser() -> Parser:
    """Return the parser, which knows every option."""
    parser = Parser()
    parser.usage = _USAGE
    language = "C" if engine.compiled else "Python"
    parser.version += f" ({language} engine)"
    # A maze file may take the config's place.
    parser.config.nargs, parser.config.required = "?", False
    sources = parser.add_mutually_exclusive_group()
    sources.add_argument(
        "--load", metavar="MAZE",
        help="display a maze from a hex file, a drawing, JSON or a picture")
    sources.add_argument("--check", metavar="MAZE",
                         help="report on a maze file")
    parser.displays.add_argument(
        "--tui", dest="display", const="--tui", action="store_const",
        help="use the whole terminal, as the window does")
    parser.add_argument("--seed", metavar="N", type=integer,
                        help="override the config's SEED")
    parser.add_argument("--set", metavar="KEY=VALUE", nargs="+", default=[],
                        action="extend", help="override keys of the config")
    parser.add_argument("--scale", metavar="N", type=between(1, 4),
                        help="the size of the window and its text, 1 to 4; "
                        "by default it follows the monitor")
    parser.add_argument("--show-path", action="store_true",
                        help="start with the path shown; exports include it")
    parser.add_argument("--plugin", metavar="FILE", action="append",
                        help="run your own carve or solve, from a Python file "
                        "or a folder of them; may be repeated")
    parser.add_argument("--solver", metavar="NAME", action="append",
                        default=[], help="the solver to start with, and to "
                        f"show in pictures; 2 to {_MOST_SOLVERS} of them race "
                        "in a PNG or a GIF")
    parser.add_argument("--walls", metavar="CHARS",
                        help="the characters that are walls in a drawing")
    parser.add_argument("--json", action="store_true",
                        help="with --check, report in JSON")
    files = parser.add_argument_group("pictures and data")
    files.add_argument("--export", metavar="FILE", action="append", default=[],
                       help=f"also write one of: {', '.join(FORMATS)}; a .csv "
                       "marks the solvers")
    files.add_argument("--count", metavar="N", type=between(1, MOST_MAZES),
                       help="export N mazes: one PDF, or numbered files")
    files.add_argument("--each", metavar="FILE",
                       help="export a maze for each line of --set words")
    files.add_argument("--print", action="store_true", default=None,
                       help="make a PNG look like the SVG")
    files.add_argument("--black", action="store_true", default=None,
                       help="print with black and grey ink only")
    add_line_options(files)
    pages = parser.add_argument_group("the pages of a PDF")
    pages.add_argument("--solutions", metavar="TEXT", type=printed_text,
                       help="the heading of the solutions")
    pages.add_argument("--font", metavar="FILE",
                       help="a TrueType font for your titles and texts")
    pages.add_argument("--paper", metavar="SIZE", type=as_usage(read_paper),
                       help="a4 (default), a5, letter, 6x9 or 297x210mm")
    pages.add_argument("--per-page", metavar="N", type=integer,
                       choices=[1, 2, 4, 6],
                       help="1, 2, 4 or 6 puzzles a page")
    pages.add_argument("--gutter", metavar="MM",
                       type=as_usage(read_millimetres),
                       help="more margin at the binding")
    pages.add_argument("--plain", action="store_true", default=None,
                       help="no words but your own, for a book")
    pages.add_argument("--title-page", action="store_true", default=None,
                       help="add a title page, and one before the solutions")
    pages.add_argument("--blank-backs", action="store_true", default=None,
                       help="leave the back of each puzzle empty")
    return parser


def export_choices(options: argparse.Namespace) -> dict[str, Any]:
    """Return the fields of ``ExportOptions`` that some options set."""
    given = {_FIELDS.get(name, name): value
             for name, value in vars(options).items() if value is not None
             and name.replace("_", "-") in _GO_WITH_EXPORT}
    if "font" in given:  # The font is read only if there is a PDF.
        note_input(given["font"])
    for name in "start", "finish":
        if name in given:
            from gfx.bonus.export import pictures
            given[name] = pictures.checked(given[name])
    return {name: value for name, value in given.items()
            if name in ExportOptions._fields}


def idle_options(given: argparse.Namespace,
                 command: argparse.Namespace) -> Iterator[str]:
    """Yield a warning for each option that affects none of the exports.

    ``given`` has the options of the command, or of a line of ``--each``.
    """
    exported = {os.path.splitext(path)[1].lower() for path in command.export}
    for name, endings in _GO_WITH_EXPORT.items():
        if _is_given(given, name) and endings and exported.isdisjoint(endings):
            yield f"--{name} only affects {', '.join(endings)}"
    if ".png" in exported and not command.print and any(
            _is_given(given, name)
            for name in ("style", "start", "finish", "black")):
        yield "a .png has the window's look unless you add --print"


def _is_given(options: argparse.Namespace, name: str) -> bool:
    """Tell whether an option was given."""
    return getattr(options, name.replace("-", "_"), None) is not None


def parse_all(argv: Sequence[str]) -> argparse.Namespace:
    """Parse a command line with any options, or exit if it is wrong."""
    parser = _parser()
    options = parser.parse_args(argv)
    for name in "load", "check":
        if options.config is not None and getattr(options, name) is not None:
            parser.error(f"argument --{name}: not allowed with argument "
                         "CONFIG")
    if options.page:
        parser.error("--page goes in a line of the file after --each; the "
                     "size of the pages is --paper")
    if len(options.solver) > _MOST_SOLVERS:
        parser.error(f"--solver is given {len(options.solver)} times, and a "
                     f"race has at most {_MOST_SOLVERS} solvers")
    for name in _GO_WITH_EXPORT:
        if not options.export and _is_given(options, name):
            parser.error(f"--{name} goes with --export")
    for warning in idle_options(options, options):
        console.warn(warning)
    if options.load is None and options.check is None:
        find_config(parser, options)
    check_assignments(parser, options)
    for word in options.set:
        key = word.partition("=")[0].strip().upper()
        if options.config is None and key not in ("ENTRY", "EXIT"):
            parser.error("with a maze file, --set takes only ENTRY and EXIT")
    for name in "count", "each":
        if getattr(options, name) is not None and options.config is None:
            parser.error(f"--{name} goes with a config")
    if options.walls is not None and options.config is not None:
        parser.error("--walls goes with --load or --check; the thickness of "
                     "the walls is --wall")
    if options.check is None and options.json:
        parser.error("--json goes with --check")
    if options.check is not None and (
            options.display not in (None, "--no-display") or options.export
            or options.show_path or options.seed is not None
            or options.plugin is not None or options.solver):
        parser.error("--check only reports: it draws and generates nothing")
    options.marks = any(path.lower().endswith(".csv")
                        for path in options.export)
    if options.marks:
        options.display = options.display or "--no-display"
    return options

"""Measure the extra cost of masks, difficulty levels and PDF booklets."""

import tempfile
from pathlib import Path

from benchmarks.common import ROOT, heading, row, write_config
from benchmarks.jobs import Job, command, measure
from gfx.bonus.command.book_lines import read_book
from gfx.bonus.command.line_options import split_line
from mazegen import ALGORITHMS
from mazegen.bonus.config.loading import Config
from mazegen.bonus.config.reader import Assignments


def run() -> None:
    """Print the puzzles' tables."""
    heading("algorithm, 400x400", *(
        f"{mask} / no mask" for mask in ("heart", "circle", "star")))
    for name in ALGORITHMS:
        plain, *masked = measure(*(
            _mazes(400, 1, f"algorithm={name!r}, mask={mask!r}")
            for mask in (None, "heart", "circle", "star")), seeds=(1, 2, 3))
        row(name, *(f"{each.seconds / plain.seconds:.1f}x" for each in masked))

    heading("difficulty, 100x100", "first maze / a plain one", "each further")
    for level in "easy", "medium", "hard", "tricky":
        plain, first, many = measure(*(
            _mazes(100, count, f"difficulty={chosen!r}")
            for count, chosen in ((40, None), (1, level), (21, level))))
        one = plain.seconds / 40
        row(level, f"{first.seconds / one:.0f}x",
            f"{(many.seconds - first.seconds) / 20 / one:.1f}x")

    heading("mazes of 30x30", "as SVG files", "as one PDF", "PDF / SVG")
    with tempfile.TemporaryDirectory() as name:
        config = write_config(Path(name), 30, 30, True)
        for count in 100, 1000:
            svg, pdf = measure(*(
                command(config, "--no-display", "--count", str(count),
                        "--export", f"{name}/maze{ending}")
                for ending in (".svg", ".pdf")), seeds=(1, 2, 3))
            row(str(count), f"{svg.seconds:.2f} s",
                f"{pdf.seconds:.2f} s, {pdf.megabytes:.0f} MB",
                f"{pdf.seconds / svg.seconds:.1f}x")

        book = Path(name, "pages.txt")
        book.write_text("".join(f"WIDTH=30 HEIGHT=30 SEED={seed}\n"
                                for seed in range(100)))
        counted, each = measure(*(
            command(config, "--no-display", *words, "--export",
                    f"{name}/maze.pdf")
            for words in (("--count", "100"), ("--each", str(book)))))
        heading("a PDF of 100", "`--count`", "`--each`", "ratio")
        row("30x30", f"{counted.seconds:.2f} s", f"{each.seconds:.2f} s",
            f"{each.seconds / counted.seconds:.1f}x")


def run_books() -> None:
    """Compare the sample book with plain squares of as many cells."""
    heading("book", "cost", "file")
    with tempfile.TemporaryDirectory() as name:
        config, pdf = write_config(Path(name), 30, 30, True), f"{name}/b.pdf"
        sample, plain = ROOT / "docs/bonus/pages.txt", Path(name, "plain.txt")
        words = ["--no-display", "--export", pdf, "--set", "ENTRY=top",
                 "EXIT=bottom", "PATTERN=none"]
        sides = []
        for line in read_book(str(sample)):
            if not line.is_page:
                keys = Assignments(line.place, split_line(line.words)[1])
                settings = Config(config, print, words[4:], line=keys)
                cells = settings.generator.generate().cells()
                sides.append(round(len(cells) ** 0.5))
        plain.write_text("".join(f"WIDTH={side} HEIGHT={side}\n"
                                 for side in sides))
        books = {"docs/bonus/pages.txt": ["--each", str(sample)],
                 "30 plain squares": ["--each", str(plain)],
                 "1000 pages of 30x30, rounded, with pictures": [
                     "--count", "1000", "--style", "rounded", "--start", "cat",
                     "--finish", "fish"]}
        for title, more in books.items():
            cost, = measure(command(config, *words, *more),
                            seeds=(1,) if "--count" in more else (1, 2, 3))
            row(title, str(cost), f"{Path(pdf).stat().st_size / 1e6:.2f} MB")


def _mazes(side: int, count: int, arguments: str) -> Job:
    """Return the job that makes some perfect mazes from one generator."""
    return Job("from mazegen import MazeGenerator",
               f"generator = MazeGenerator({side}, {side}, perfect=True, "
               f"seed=seed, {arguments})\n"
               f"for _ in range({count}): generator.generate()")

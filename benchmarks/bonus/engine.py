"""Time ``--check``, the further algorithms, and the largest maze."""

import tempfile
from pathlib import Path

from benchmarks import engine as plain
from benchmarks.common import heading, row, write_config
from benchmarks.jobs import SEEDS, command, measure, ours
from mazegen import ALGORITHMS


def run() -> None:
    """Print the plain generator's tables, and then those of the bonus."""
    plain.run()
    with tempfile.TemporaryDirectory() as scratch:
        _command_line(Path(scratch), 1000, SEEDS)
    _each_algorithm()


def run_largest() -> None:
    """Print the time and memory for the largest maze, from a single run."""
    with tempfile.TemporaryDirectory() as scratch:
        _command_line(Path(scratch), 4096, SEEDS[:1])


def _command_line(scratch: Path, side: int, seeds: tuple[int, ...]) -> None:
    """Compare generating a maze file with running ``--check`` on it."""
    heading("maze", "generate and write", "`--check`", "check / generate")
    for perfect in True, False:
        made, checked = measure(
            command(write_config(scratch, side, side, perfect),
                    "--no-display"),
            command("--check", str(scratch / "maze.txt")), seeds=seeds)
        row(f"{side}x{side}, {'perfect' if perfect else 'board'}",
            str(made), str(checked),
            f"{checked.seconds / made.seconds:.1f}x")


def _each_algorithm() -> None:
    """Compare each algorithm with the backtracker, at 1000x1000."""
    heading("algorithm", "perfect", "/ backtracker", "board / perfect",
            "/ a tenth of the cells", "peak memory")
    for name in ALGORITHMS:
        first, perfect, board, tenth = measure(
            ours(1000), ours(1000, algorithm=name),
            ours(1000, perfect=False, algorithm=name),
            ours(316, algorithm=name),
            seeds=SEEDS[:1] if name == "aldous-broder" else SEEDS)
        row(name, f"{perfect.seconds:.2f} s",
            f"{perfect.seconds / first.seconds:.1f}x",
            f"{board.seconds / perfect.seconds:.1f}x",
            f"{perfect.seconds / tenth.seconds:.1f}x",
            f"{max(perfect.megabytes, board.megabytes):.0f} MB")

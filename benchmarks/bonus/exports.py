"""Time the whole command for each export and feature, at two sizes."""

import tempfile
from pathlib import Path

from benchmarks.common import heading, row, write_config
from benchmarks.jobs import command, measure

_SIZES = (20, 15), (300, 300)
_RACE = "--solver bfs --solver dijkstra --solver astar"
# Each case has its options, and the ending of the file that it exports.
_CASES = [
    ("", ""),
    *(("", ending) for ending in "png gif svg pdf json tmx csv".split()),
    ("--print", "png"),
    ("--print --style paths", "png"),
    ("--style paths", "pdf"),
    ("--solver astar", "gif"),
    (f"--set MUD=30 {_RACE}", "png"),
    (f"--set MUD=30 {_RACE}", "gif"),
    ("--set DIFFICULTY=hard", ""),
    ("--set TILING=hex", ""),
    ("--set TILING=hex", "gif"),
    ("--set TILING=hex DIFFICULTY=hard", ""),
]


def run() -> None:
    """Print the time and the memory of each case."""
    heading("options", "export", *(f"{x}x{y}" for x, y in _SIZES))
    with tempfile.TemporaryDirectory() as name:
        for options, ending in _CASES:
            words = ["--no-display", *options.split()]
            if ending:
                words += "--export", f"{name}/export.{ending}"
            costs = []
            for size in _SIZES:
                config = write_config(Path(name), *size, perfect=False)
                costs += measure(command(config, *words), seeds=(1, 2, 3))
            row(options, ending, *map(str, costs))

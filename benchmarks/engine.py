"""Time the generator, and compare it with two peer packages from PyPI."""

import tempfile
from pathlib import Path

from benchmarks.common import heading, row
from benchmarks.jobs import measure, ours, peer


def run() -> None:
    """Print the generator's tables."""
    _each_size()
    with tempfile.TemporaryDirectory() as scratch:
        _against_peers(Path(scratch))


def _each_size() -> None:
    """Time a perfect maze and a board, at some sizes."""
    heading("generated and solved", "perfect", "board")
    for side in 100, 316, 1000:
        perfect, board = measure(ours(side), ours(side, perfect=False))
        row(f"{side}x{side}", str(perfect), str(board))


def _against_peers(scratch: Path) -> None:
    """Compare our backtracker with the backtrackers of the peer packages."""
    heading("maze", "peer", "peer's cost", "ours", "as fast")
    for side, name, setup, work in (
        (1000, "mazegen42==0.0.4", "from mazegen import MazeGenerator",
         "MazeGenerator((1000, 1000), (0, 0), (999, 999), True, 42, 'IB')"),
        (300, "mazelib==0.9.16",
         "from mazelib import Maze\nfrom mazelib.generate."
         "BacktrackingGenerator import BacktrackingGenerator",
         "maze = Maze(42); maze.generator = BacktrackingGenerator(300, 300); "
         "maze.generate()"),
    ):
        theirs, own = measure(peer(scratch / name, name, setup, work),
                              ours(side, seed="42"))
        row(f"{side}x{side}", name, str(theirs), str(own),
            f"{theirs.seconds / own.seconds:.1f}x")

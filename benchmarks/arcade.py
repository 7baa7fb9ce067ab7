"""Arcade boards, and the chase: its speed, and how hard it is."""

from benchmarks.common import heading, row
from benchmarks.engine import Job, measure
from benchmarks.painter import milliseconds
from gfx.bonus.chase.chase_rules import TICKS_A_SECOND, Chase
from mazegen import Maze, MazeGenerator
from tests.support.players import at_random, clears, sensibly

_GAMES = 50


def run() -> None:
    """Print the tables. The suites for the window and play have the frames."""
    sizes = (28, 31), (63, 63), (200, 200)
    heading("arcade board", "time", "for each cell")
    for (width, height), cost in zip(sizes, measure(*(
            Job("from mazegen import MazeGenerator", "MazeGenerator("
                f"*{size}, seed=seed, arcade=True).generate()")
            for size in sizes))):
        row(f"{width}x{height}", f"{cost.seconds * 1000:.0f} ms",
            f"{cost.seconds / width / height * 1e6:.0f} µs")

    chase = Chase(_board(200, 200, 42))
    chase.steer(-1)
    ticks = [milliseconds(chase.tick, 1) for _ in range(12 * TICKS_A_SECOND)]
    heading("a tick of the chase", "mean", "worst")
    row("200x200", f"{sum(ticks) / len(ticks):.2f} ms", f"{max(ticks):.2f} ms")

    heading("scripted player", f"first boards cleared of {_GAMES}, at 21x15")
    for name, player in ("sensible", sensibly), ("random", at_random):
        row(name, str(sum(clears(Chase(_board(21, 15, seed)), player, seed)
                          for seed in range(_GAMES))))


def _board(width: int, height: int, seed: int) -> Maze:
    """Return an arcade board."""
    return MazeGenerator(width, height, seed=seed, arcade=True).generate()

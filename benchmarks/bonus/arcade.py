"""Arcade boards, and the chase: its speed, and how hard it is."""

from benchmarks.bonus.painter import milliseconds
from benchmarks.common import heading, row
from benchmarks.jobs import Job, measure
from gfx.bonus.chase.chase_rules import TICKS_A_SECOND, Chase
from mazegen import TILINGS, Maze, MazeGenerator
from tests.bonus.support.players import at_random, clears, sensibly

_GAMES = 50


def run() -> None:
    """Print the tables. The suites for the window and play have the frames."""
    sizes = (28, 31), (63, 63), (200, 200)
    heading("arcade board", "time", "for each cell")
    for (width, height), cost in zip(sizes, measure(*(
            Job("from mazegen import MazeGenerator\n"
                "MazeGenerator(9, 7, arcade=True).generate()", "MazeGenerator("
                f"*{size}, seed=seed, arcade=True).generate()")
            for size in sizes))):
        row(f"{width}x{height}", f"{cost.seconds * 1000:.0f} ms",
            f"{cost.seconds / width / height * 1e6:.0f} µs")

    chase = Chase(_board(200, 200, 42))
    chase.steer(-1)
    ticks = [milliseconds(chase.tick, 1) for _ in range(12 * TICKS_A_SECOND)]
    heading("a tick of the chase", "mean", "worst")
    row("200x200", f"{sum(ticks) / len(ticks):.2f} ms", f"{max(ticks):.2f} ms")

    heading(f"first boards cleared of {_GAMES}", "sensibly", "at random")
    boards = {"arcade, 21x15": [_board(21, 15, seed)
                                for seed in range(_GAMES)]}
    for tiling in TILINGS:
        boards[f"{tiling}, 20x15"] = [
            MazeGenerator(20, 15, seed=seed, tiling=tiling).generate()
            for seed in range(_GAMES)]
    for name, mazes in boards.items():
        row(name, *(str(sum(clears(Chase(maze), player, seed)
                            for seed, maze in enumerate(mazes)))
                    for player in (sensibly, at_random)))


def _board(width: int, height: int, seed: int) -> Maze:
    """Return an arcade board."""
    return MazeGenerator(width, height, seed=seed, arcade=True).generate()

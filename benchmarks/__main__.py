"""Run the benchmarks that are named, or all but the slowest."""

import argparse
import platform

from benchmarks import (
    arcade, engine, kernel, keys, lessons, painter, play, puzzles, readers,
    solvers, startup, teaching, tiling_screen, tilings, window,
)

SUITES = {"startup": startup.run, "engine": engine.run, "kernel": kernel.run,
          "solvers": solvers.run,
          "painter": painter.run, "board": window.run_board,
          "window": window.run, "play": play.run,
          "puzzles": puzzles.run, "readers": readers.run,
          "teaching": teaching.run, "arcade": arcade.run,
          "tilings": tilings.run, "books": puzzles.run_books,
          "lessons": lessons.run, "levels": teaching.run_levels,
          "tiling-screen": tiling_screen.run}
SLOW_SUITES = {"largest": engine.run_largest, "keys": keys.run,
               "tiling-keys": tiling_screen.run_largest}


def main() -> None:
    """Print each suite's tables in Markdown."""
    parser = argparse.ArgumentParser(description=__doc__)
    suites = SUITES | SLOW_SUITES
    parser.add_argument("suites", nargs="*", help=", ".join(suites))
    names = parser.parse_args().suites or list(SUITES)
    if not set(names) <= set(suites):
        parser.error(f"choose from {', '.join(suites)}")
    print(f"Python {platform.python_version()}, {platform.machine()}")
    for name in names:
        suites[name]()


if __name__ == "__main__":
    main()

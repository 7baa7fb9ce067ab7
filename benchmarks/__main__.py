"""Run the benchmarks that are named, or all but the slowest."""

import argparse
import platform

from benchmarks import engine, painter, window

SUITES = {"engine": engine.run, "painter": painter.run, "window": window.run,
          "largest": engine.run_largest}


def main() -> None:
    """Print each suite's tables in Markdown."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", help=", ".join(SUITES))
    names = parser.parse_args().suites or ["engine", "painter", "window"]
    if not set(names) <= set(SUITES):
        parser.error(f"choose from {', '.join(SUITES)}")
    print(f"Python {platform.python_version()}, {platform.machine()}")
    for name in names:
        SUITES[name]()


if __name__ == "__main__":
    main()

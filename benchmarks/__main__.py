"""Run the benchmarks that are named, or all but the slowest."""

import argparse
import platform

from benchmarks import engine, startup, window
from mazegen import HAS_BONUS


def main() -> None:
    """Print each suite's tables in Markdown."""
    suites = {"startup": startup.run, "engine": engine.run,
              "window": window.run}
    usual_names = list(suites)
    if HAS_BONUS:
        from benchmarks.bonus.suites import SLOW_SUITES, SUITES
        usual_names = list(suites | SUITES)
        suites |= SUITES | SLOW_SUITES
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", help=", ".join(suites))
    names = parser.parse_args().suites or usual_names
    if not set(names) <= set(suites):
        parser.error(f"choose from {', '.join(suites)}")
    print(f"Python {platform.python_version()}, {platform.machine()}")
    for name in names:
        suites[name]()


if __name__ == "__main__":
    main()

"""Helpers for all the suites: printing tables and writing a config file."""

import os
from pathlib import Path

ROOT = Path(__file__).parent.parent


def heading(*columns: str) -> None:
    """Print the heading of a Markdown table."""
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: str) -> None:
    """Print a row of a table."""
    print(f"| {' | '.join(cells)} |", flush=True)


def write_config(folder: Path, width: int, height: int, perfect: bool,
                 *more_lines: str) -> str:
    """Write a config for seed 42, and return its path."""
    path = folder / "config.txt"
    text = (
        f"WIDTH={width}\nHEIGHT={height}\nENTRY=0,0\nSEED=42\n"
        f"EXIT={width - 1},{height - 1}\nOUTPUT_FILE={folder / 'maze.txt'}\n"
        f"PERFECT={perfect}\n")
    path.write_text(text + "\n".join(more_lines))
    return str(path)


def megabytes(status: str, field: str) -> float:
    """Read a memory size in megabytes from the text of a /proc status file."""
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6


def releases_to_compare() -> list[Path]:
    """Return this release's folder, and the one in ``OTHER_RELEASE``."""
    if other := os.environ.get("OTHER_RELEASE"):
        return [ROOT, Path(other).absolute()]
    return [ROOT]


def releases_heading(title: str) -> None:
    """Print a heading with a column for each release that is compared."""
    count = len(releases_to_compare())
    heading(title, *["this release", "the other"][:count])


def cached_bytecode(folder: Path) -> dict[str, str]:
    """Return the variables that make Python keep its bytecode in a folder.

    Users have cached bytecode, even if this shell turns the cache off.
    """
    return {"PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}

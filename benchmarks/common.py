"""Helpers for all the suites: printing tables and writing a config file."""

from pathlib import Path


def heading(*columns: str) -> None:
    """Print the heading of a Markdown table."""
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: str) -> None:
    """Print a row of a table."""
    print(f"| {' | '.join(cells)} |", flush=True)


def write_config(folder: Path, width: int, height: int, perfect: bool,
                 tiling: str = "square") -> str:
    """Write a config for seed 42, and return its path."""
    path = folder / "config.txt"
    text = (
        f"WIDTH={width}\nHEIGHT={height}\nENTRY=0,0\nSEED=42\n"
        f"EXIT={width - 1},{height - 1}\nOUTPUT_FILE={folder / 'maze.txt'}\n"
        f"PERFECT={perfect}\n")
    if tiling != "square":  # The key alone would load a bonus.
        text += f"TILING={tiling}\n"
    path.write_text(text)
    return str(path)


def megabytes(status: str, field: str) -> float:
    """Read a memory size in megabytes from the text of a /proc status file."""
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6

"""Loading a maze as text or as a picture, beside loading its hex file."""

import tempfile
from pathlib import Path

from PIL import Image

from benchmarks.common import heading, row, write_config
from benchmarks.jobs import command, measure
from mazegen import MazeGenerator


def run() -> None:
    """Print the table."""
    heading("1000x1000, `--load --no-display`", "cost", "/ the hex file",
            "/ a tenth of the cells")
    with tempfile.TemporaryDirectory() as name:
        whole, tenth = (_write_forms(Path(name, str(side)), side)
                        for side in (1000, 316))
        for form in whole:
            plain, large, small = measure(*(
                command("--load", str(path), "--no-display")
                for path in (whole["hex"], whole[form], tenth[form])))
            row(form, f"{large.seconds:.2f} s, {large.megabytes:.0f} MB",
                f"{large.seconds / plain.seconds:.1f}x",
                f"{large.seconds / small.seconds:.1f}x")


def _write_forms(folder: Path, side: int) -> dict[str, Path]:
    """Write one perfect maze in each form, and return the files."""
    folder.mkdir()
    measure(command(write_config(folder, side, side, True), "--no-display",
                    "--export", str(folder / "ours.png")), seeds=(0,))
    maze = MazeGenerator(side, side, perfect=True, seed=42).generate()
    tiles = maze.tiles()
    tiles[0][1] = tiles[-1][-2] = 0
    (folder / "blocks.txt").write_bytes(b"\n".join(
        bytes(line).translate(b" #" + bytes(254)) for line in tiles))
    Image.frombytes("L", (len(tiles),) * 2, b"".join(map(bytes, tiles))).point(
        [255] + [0] * 255).save(folder / "blocks.png")
    return {"hex": folder / "maze.txt", "block text": folder / "blocks.txt",
            "picture, a pixel a block": folder / "blocks.png",
            "this program's PNG": folder / "ours.png"}

"""Time the other tilings, beside razimantv/mazegenerator, which is C++.

Build that program elsewhere, and set MAZEGENERATOR to the path of its binary.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.common import ROOT, heading, row, write_config
from benchmarks.jobs import command, measure

# Each has about 100,000 cells: our side, and the peer's options.
_RACES = {"hex": (317, "-m 2 -s 183 -a 0"), "round": (376, "-m 3 -s 207 -a 0")}
# These sides give about 25,000 and 250,000 cells.
_SIDES = {"hex": (158, 500), "triangle": (158, 500), "round": (186, 566),
          "weave": (158, 500)}


def run() -> None:
    """Print the tilings' tables."""
    with tempfile.TemporaryDirectory() as name:
        def words(tiling: str, side: int) -> list[str]:
            return [write_config(Path(name), 9, 9, True), "--no-display",
                    "--export", f"{name}/ours.svg", "--set", f"WIDTH={side}",
                    f"HEIGHT={side}", f"TILING={tiling}",
                    f"EXIT=0,{side // 2}"]

        heading("the file and the SVG", "250,000 cells", "/ 25,000 cells")
        for tiling, sides in _SIDES.items():
            small, large = measure(*(command(*words(tiling, side))
                                     for side in sides), seeds=(1, 2, 3))
            row(tiling, str(large), f"{large.seconds / small.seconds:.1f}x")
        if not (peer := os.environ.get("MAZEGENERATOR")):
            return print("\nSet MAZEGENERATOR to compare with the C++ peer.")
        heading("100,000 cells", "ours", "the peer", "ratio", "SVG / its SVG")
        for tiling, (side, options) in _RACES.items():
            ours, theirs = map(median, zip(*(
                (_seconds(sys.executable, str(ROOT / "a_maze_ing.py"),
                          *words(tiling, side)),
                 _seconds(peer, *options.split(), "-o", f"{name}/peer"))
                for _ in range(15))))
            size, other = (Path(name, file).stat().st_size
                           for file in ("ours.svg", "peer.svg"))
            row(tiling, f"{ours:.2f} s", f"{theirs:.2f} s",
                f"{ours / theirs:.2f}x", f"{size / other:.2f}")


def _seconds(*words: str) -> float:
    """Time a whole command."""
    # Users have cached bytecode, even if this shell turns the cache off.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    started = time.perf_counter()
    subprocess.run(words, check=True, capture_output=True, env=environment)
    return time.perf_counter() - started

"""A copy of the program's source, which a test may change."""

import shutil
import subprocess
import sys

from tests.conftest import ROOT


class Copy:
    """A copy of the program, with the kernel if that has been built."""

    def __init__(self, folder):
        self.folder = folder
        for name in "mazegen", "gfx":
            shutil.copytree(ROOT / name, folder / name,
                            ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "a_maze_ing.py", folder)

    def edit(self, name, old, new):
        """Replace some text, and return the number of its line."""
        text = (self.folder / name).read_text("utf-8")
        (self.folder / name).write_text(text.replace(old, new, 1), "utf-8")
        return text[:text.index(old)].count("\n") + 1

    def python(self, *arguments, typed=""):
        return subprocess.run([sys.executable, "-B", *arguments], input=typed,
                              cwd=self.folder, capture_output=True, text=True)

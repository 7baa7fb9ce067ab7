"""A virtual X desktop, and the program running in a real window on it."""

import importlib.util
import mmap
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

import pytest
from PIL import Image

PROGRAM = Path(__file__).parents[2] / "a_maze_ing.py"
PATIENCE_SECONDS = float(os.environ.get("PATIENCE_SECONDS", 30))
PACKAGES = {"Xvfb": "xvfb", "xdotool": "xdotool", "xwininfo": "x11-utils",
            "xprop": "x11-utils", "setxkbmap": "x11-xkb-utils",
            "openbox": "openbox", "wmctrl": "wmctrl", "i3": "i3-wm",
            "i3-msg": "i3-wm", "xrandr": "x11-xserver-utils"}
_Value = TypeVar("_Value")


def give_up(builds: Sequence[str], reason: str) -> None:
    """Skip a test, or fail it if REQUIRE_BUILDS names all its builds."""
    required = os.environ.get("REQUIRE_BUILDS", "").split()
    if required and set(builds) <= set(required):
        pytest.fail(reason)
    pytest.skip(reason)


def need_tools(builds: Sequence[str], *tools: str) -> None:
    if missing := [PACKAGES[tool] for tool in tools
                   if tool in PACKAGES and not shutil.which(tool)]:
        give_up(builds, f"this test needs: apt install {' '.join(missing)}")


def installed_builds() -> list[str]:
    modules = {"official": "mlx", "classic": "pymlx"}
    return [build for build, module in modules.items()
            if importlib.util.find_spec(module)]


def wait_for(condition: Callable[[], _Value | None], what: str) -> _Value:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"never happened: {what}"
        time.sleep(0.02)
    return value


def cpu_seconds(pid: int) -> float:
    stat = Path(f"/proc/{pid}/stat").read_text()
    user, system = stat.rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


class Desktop:
    """A screen. A test is given up when it runs a tool that is missing."""

    def __init__(self, screen: str = "1280x1024x24",
                 builds: Sequence[str] = ()) -> None:
        self._builds = builds
        self._folder = tempfile.TemporaryDirectory()
        # With -displayfd, Xvfb itself takes a free display number and prints
        # it, so tests that run at the same time never share a screen.
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-noreset",
             "-nolisten", "tcp", "-nocursor", "-fbdir", self._folder.name],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.server.stdout
        with self.server.stdout as output:
            self.name = ":" + output.readline().strip()
        assert self.name != ":", "Xvfb did not start"
        self.env = {**os.environ, "DISPLAY": self.name}
        self._children: list[subprocess.Popen[bytes]] = []
        self.held: list[str] = []  # The words for xdotool that let go.
        # Xvfb keeps its screen in this file, in the XWD format.
        with open(Path(self._folder.name, "Xvfb_screen0"), "rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack_from(">20I", self._memory)
        self.size = header[4:6]
        self._pixel_bytes, self._line_bytes = header[11] // 8, header[12]
        self._first_pixel = header[0] + 12 * header[19]

    def line(self, x: int, y: int, width: int) -> bytes:
        start = (self._first_pixel + y * self._line_bytes
                 + x * self._pixel_bytes)
        return self._memory[start:start + width * self._pixel_bytes]

    def grab(self, x: int, y: int, width: int, height: int) -> Image.Image:
        return Image.frombytes(
            "RGB", (width, height),
            b"".join(self.line(x, y + row, width) for row in range(height)),
            "raw", "BGRX" if self._pixel_bytes == 4 else "BGR;16")

    def run(self, *command: object) -> str:
        need_tools(self._builds, str(command[0]))
        return subprocess.run(
            list(map(str, command)), env=self.env, capture_output=True,
            text=True, timeout=PATIENCE_SECONDS).stdout

    def start(self, command: list[str], folder: Path, log: str,
              **env: str) -> "subprocess.Popen[bytes]":
        need_tools(self._builds, command[0])
        with open(folder / f"{log}.out", "wb") as out, \
                open(folder / f"{log}.err", "wb") as err:
            self._children.append(subprocess.Popen(
                command, cwd=folder, env={**self.env, **env},
                stdin=subprocess.DEVNULL, stdout=out, stderr=err))
        return self._children[-1]

    def clear(self) -> None:
        """Stop all programs, and let go of what a test may have held down."""
        while self._children:
            child = self._children.pop()
            child.kill()
            child.wait()
        if self.held:
            self.run("xdotool", *self.held)
            self.held.clear()

    def close(self) -> None:
        self.clear()
        self.server.terminate()
        self.server.wait()
        self._memory.close()
        self._folder.cleanup()


class App:
    def __init__(self, desktop: Desktop, folder: Path, build: str,
                 *arguments: str,
                 program: Sequence[str] = (sys.executable, str(PROGRAM)),
                 **env: str) -> None:
        self.desktop = desktop
        self.folder = folder
        self.process = desktop.start(
            [*program, *arguments], folder, "app", A_MAZE_ING_MLX=build, **env)

    def ready(self) -> "App":
        """Wait for the first frame, with the pointer in the window."""
        self.window = wait_for(self._find_window, "a window")
        wait_for(self._has_frame, "the first frame")
        self.point(self.width // 2, self.height - 2)
        return self

    def _find_window(self) -> str:
        assert self.process.poll() is None, self.stderr
        return self.desktop.run("xdotool", "search", "--onlyvisible", "--name",
                                "^A-Maze-ing$").strip()

    def _has_frame(self) -> bool:
        return self.locate() and len(
            self.screenshot().getcolors(2**15) or ()) > 3

    def locate(self) -> bool:
        """Find the window again: the official build's is replaced at times."""
        self.window = self._find_window() or self.window
        lines = self.desktop.run("xwininfo", "-id", self.window).splitlines()
        facts = {name.strip(): value for name, _, value
                 in (line.partition(":") for line in lines)}
        if "Width" not in facts:
            return False
        self.left, self.top = (
            int(facts[f"Absolute upper-left {axis}"])
            + int(facts["Border width"]) for axis in "XY")
        self.width, self.height = int(facts["Width"]), int(facts["Height"])
        return (0 <= self.left <= self.desktop.size[0] - self.width
                and 0 <= self.top <= self.desktop.size[1] - self.height)

    @property
    def stderr(self) -> str:
        return (self.folder / "app.err").read_text()

    @property
    def stdout(self) -> str:
        return (self.folder / "app.out").read_text()

    def xdotool(self, *words: object) -> None:
        for word, what in pairwise(words):
            if word in ("keydown", "mousedown"):
                self.desktop.held += [str(word).replace("down", "up"),
                                      str(what)]
        self.desktop.run("xdotool", *words)

    def press(self, *keys: object) -> None:
        self.xdotool("key", *keys)

    def point(self, x: int, y: int) -> None:
        self.xdotool("mousemove", self.left + x, self.top + y)

    def screenshot(self) -> Image.Image:
        return self.desktop.grab(self.left, self.top, self.width, self.height)

    def exit_status(self) -> int:
        return self.process.wait(PATIENCE_SECONDS)

    def cpu_seconds(self) -> float:
        return cpu_seconds(self.process.pid)

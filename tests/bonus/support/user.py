"""A user of the viewer, with no display and a clock that tests move."""

import io
from contextlib import redirect_stderr

from gfx.bonus.command.exporting import NoConfig
from gfx.bonus.controller.document import Document, MazeFile
from gfx.bonus.controller.panel import ModePainter
from gfx.bonus.controller.viewer import Viewer
from gfx.bonus.explore import documents
from gfx.bonus.explore.starting import controller_for
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scale import Scale
from gfx.bonus.scene.scene import render
from gfx.bonus.watch.watching import Watch
from gfx.bonus.window.painter import WindowPainter
from gfx.geometry import Rect
from gfx.keypress import KeyPress
from gfx.minilibx.protocol import Image
from gfx.window import sizing
from gfx.window.canvas import Canvas
from mazegen import Maze, MazeGenerator
from mazegen.bonus.config.loading import Config
from tests.support import checker

ARROWS = {"N": "up", "E": "right", "S": "down", "W": "left"}
MARKS = {Tile.WALL: "#", Tile.CORRIDOR: " ", Tile.PATTERN: "4", Tile.PATH: ".",
         Tile.ENTRY: "S", Tile.EXIT: "E", Tile.TRAIL: "t", Tile.PLAYER: "P",
         Tile.ROCK: "r", Tile.VISITED: "~", Tile.FRONT: "*", Tile.BLANK: "_",
         Tile.SPENT: "x", Tile.LIT: " ", Tile.CURSOR: "C", Tile.PLANNED: "c"}


def positions(scene, block=1):
    """The tile at each position of a scene's board."""
    scale, maze = Scale(2, block), scene.chart.maze
    return render(scene, scale, Rect(0, 0, scale.extent(maze.width),
                                     scale.extent(maze.height)))


def marks(scene, block=1):
    return ["".join(MARKS.get(tile, "?") for tile in row)
            for row in positions(scene, block)]


def where(rows, wanted):
    return {(x, y) for y, row in enumerate(rows)
            for x, mark in enumerate(row) if mark in wanted}


def cells(rows, wanted):
    return {(x // 2, y // 2) for x, y in where(rows, wanted) if x & y & 1}


class User:
    def __init__(self, folder, *size, loaded=None, **arguments):
        self.now, self.path = 0.0, folder / "maze.txt"
        self._stderr = io.StringIO()
        if loaded:
            maze = Maze.from_text(loaded)
            document = documents.loaded(maze, None)
        else:
            generator = MazeGenerator(*size or (20, 15),
                                      **{"seed": 1, **arguments})
            document = Document.of(generator.generate(), generator)
        self.tiling = document.maze.tiling
        self.path.write_text(loaded or document.maze.to_text())
        self.controller = controller_for(
            document, MazeFile(str(self.path), is_loaded=bool(loaded)),
            NoConfig(), clock=lambda: self.now)
        self.viewer = Viewer(self.controller)
        self.viewer.resize(sizing.maze_area((800, 600)))

    @property
    def told(self):
        """The lines on stderr during this user's actions."""
        return self._stderr.getvalue().splitlines()

    def press(self, *keys):
        for key in keys:
            with redirect_stderr(self._stderr):
                self.viewer.press(KeyPress(key, key) if isinstance(key, str)
                                  else key)
            self.wait(0)
        unexpected = [line for line in self.told if "unexpected" in line]
        assert not unexpected

    def drag(self, cell, to):
        viewport = self.controller.camera.viewport
        with redirect_stderr(self._stderr):
            self.viewer.pointer.grab(viewport.pixel_of(cell))
            self.viewer.pointer.drop(viewport.pixel_of(to))
        self.wait(0)

    def wait(self, seconds):
        with redirect_stderr(self._stderr):
            while self.controller.poll(0) or self.controller.job:
                assert not self.controller.job or self.controller.job.wait(30)
            self.now += seconds
            return self.viewer.update()

    def saved(self):
        """The text of the file in which the maze on screen should be."""
        if self.controller.document.maze.tiling != self.tiling == "square":
            return self.path.with_name("maze-tiling.json").read_text()
        return self.path.read_text()

    def file(self):
        return checker.MazeFile(self.path.read_text())

    def sees(self):
        return marks(self.controller.mode.scene())

    def reads(self):
        box = self.controller.box()
        return "\n".join(" ".join(span.text for span in line) for line in (
            *(box.rows if box else ()), *ModePainter(self.controller).panel()))

    def pixels(self):
        buffer = bytearray(4 * 800 * 600)
        painter = WindowPainter(self.controller)
        painter.area, painter.dot = self.controller.camera.viewport.area, 2
        image = Image(memoryview(buffer), 800, 600, 3200, "BGRA")
        painter.paint(Canvas(image), with_maze=True)
        assert 0 not in buffer[3::4], "a pixel was left unpainted"
        return buffer

    def watching(self):
        return isinstance(self.controller.mode, Watch)

    def watch(self):
        """The frames of an animation, and the still after it."""
        frames, started = [], self.now
        while self.watching():
            frames.append(self.sees())
            self.wait(0.02)
        assert 2 < self.now - started < 8
        return [*frames, self.sees()]


def parse_config(data, path, warn):
    """Read a config from its contents."""
    return Config(path, warn,
                  data=data.encode() if isinstance(data, str) else data)

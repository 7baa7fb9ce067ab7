"""The maze, the modes, and what each command does to them."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gfx.controller import commands
from gfx.controller.dispatcher import Dispatcher
from gfx.controller.document import Document, MazeFile
from gfx.controller.messages import KeyPress, Note, ViewMove
from gfx.controller.play import Walk
from gfx.export import formats
from gfx.export.page import Options, Page
from gfx.scene import animation
from gfx.scene.animation import Act, Playback
from gfx.scene.layers import Layer, heat_map
from gfx.scene.palette import PATTERNS, WALLS, Style, Tile
from gfx.scene.picture import Mark, Scene
from mazegen import ALGORITHMS, MazeError, MazeGenerator, MazeSpec, Progress
from mazegen.formats import Staging


class Controller(Dispatcher):
    """The state under every front end. Its maze is always its file's."""

    def __init__(self, document: Document, file: MazeFile,
                 show_path: bool = False,
                 clock: Callable[[], float] = time.monotonic) -> None:
        """Start on a maze.

        Args:
            document: The maze, which is in the file already.
            file: Where new mazes go.
            show_path: Whether the path starts shown.
            clock: Gives the time in seconds.
        """
        super().__init__(clock)
        self.document, self.file = document, file
        self.show_path = show_path
        self.style = Style()
        self.heat: Layer | None = None
        self.playback: Playback | None = None
        self.walk: Walk | None = None
        self.help_open = self.quitting = False
        self._staging = Staging(file.keep)
        self._ticked = clock()

    def press(self, key: KeyPress) -> None:
        """Do what a key says. Any key ends an animation, and the help.

        Args:
            key: The key that went down.
        """
        command, action = commands.lookup(key) or (None, lambda _: None)
        if key.repeat and not (command and command.repeats and not (
                command.waits and self.task)):
            return

        def act() -> None:
            self.playback = None
            self.help_open &= key.name == "h"
            action(self)

        self.submit(act, bool(command and command.waits))

    def tick(self) -> None:
        """Move on what moves, by the time that has passed."""
        elapsed, self._ticked = self.clock() - self._ticked, self.clock()
        if self.playback:
            self.playback.advance(elapsed)
            if self.playback.finished:
                self.playback = None

    def scene(self) -> Scene:
        """Return what is to be seen now."""
        if self.playback:
            return self.playback.scene()
        layers: list[Layer] = [self.heat] if self.heat else []
        layers += [self.document.path] if self.show_path else []
        layers += [self.walk.trail] if self.walk else []
        scene = Scene.of(self.document.board, *layers)
        return scene._replace(marks=[*scene.marks, Mark(
            self.walk.cell, Tile.PLAYER)]) if self.walk else scene

    def close(self) -> None:
        """Leave no half-written file behind. Any thread may call this."""
        self._staging.close()

    def quit(self) -> None:
        """Ask the front end to end."""
        self.quitting = True

    def toggle_help(self) -> None:
        """Show all the keys, or hide them."""
        self.help_open = not self.help_open

    def toggle_path(self) -> None:
        """Show the path, or hide it."""
        self.show_path = not self.show_path

    def next_wall_colour(self) -> None:
        """Give the walls their next colour."""
        self.style = self.style._replace(
            walls=(self.style.walls + 1) % len(WALLS))

    def next_pattern_colour(self) -> None:
        """Give the pattern its next colour."""
        self.style = self.style._replace(
            pattern=(self.style.pattern + 1) % len(PATTERNS))

    def move_view(self, move: ViewMove) -> None:
        """Ask the front end to zoom or to pan.

        Args:
            move: How to move it.
        """
        self.send(move)

    def new_maze(self) -> None:
        """Make the next maze."""
        self._make(self._next_spec())

    def next_algorithm(self) -> None:
        """Make a maze with the algorithm after this one."""
        spec = self._next_spec()
        following = (ALGORITHMS.index(spec.algorithm) + 1) % len(ALGORITHMS)
        self._make(replace(spec, algorithm=ALGORITHMS[following]))

    def other_mode(self) -> None:
        """Make a braided maze after a perfect one, or the other way round."""
        spec = self._next_spec()
        self._make(replace(spec, perfect=not spec.perfect))

    def replay_generation(self) -> None:
        """Animate the carving of this maze."""
        self.start("preparing the replay", partial(
            animation.generation, self.document.board, self.document.spec),
            lambda act: self._play([act]))

    def animate_search(self) -> None:
        """Animate the search and the path, which then stays on."""
        def then(acts: list[Act]) -> None:
            self.show_path = True
            self._play(acts)

        self.start("searching", partial(animation.search, self.document.board),
                   then)

    def toggle_heat(self) -> None:
        """Colour the cells by their distance from the entry, or stop."""
        if self.heat:
            self.heat, self.message = None, ""
        else:
            self._measure("distance from the entry: teal is near, brown is "
                          "far")

    def toggle_play(self) -> None:
        """Put a player at the entry, or take the player away."""
        self.walk = None if self.walk else Walk(self.document.board)
        self.message = self.walk.describe(None) if self.walk else ""

    def go(self, dx: int, dy: int) -> None:
        """Walk in play mode; otherwise move the view.

        Args:
            dx: 1 for east, -1 for west, or 0.
            dy: 1 for south, -1 for north, or 0.
        """
        if self.walk:
            self.walk.step(dx, dy)
            self.message = self.walk.describe(self.document.shortest)
        else:
            self.move_view(ViewMove(dx=dx, dy=dy))

    def export_png(self) -> None:
        """Write a PNG beside the maze's file."""
        path = formats.unused_name_beside(self.file.path, ".png")
        page = Page(self.document.board, self.document.spec)
        options = Options(self.show_path, self.style)
        png = formats.format_for(path, page.board.maze.width,
                                 page.board.maze.height)

        def then(_: None) -> None:
            self._staging.commit()
            self.message = f"picture saved to {path}"

        self.start("exporting", lambda progress: self._staging.add(
            path, png.render(page, options, progress)), then)

    def _next_spec(self) -> MazeSpec:
        """Return the spec of the next new maze."""
        if self.document.next_spec is None:
            raise MazeError("no maze can be made in a single cell")
        return self.document.next_spec

    def _make(self, spec: MazeSpec) -> None:
        """Make a maze, save it and, if all that works, show it."""
        def work(progress: Progress) -> Document:
            document = Document.generated(MazeGenerator.from_spec(spec),
                                          progress)
            if not self.file.is_loaded:
                self._staging.add(self.file.path,
                                  document.maze.to_text().encode())
            return document

        self.start("generating", work, self._show)

    def _show(self, document: Document) -> None:
        """Swap in the file that was written, and show its maze."""
        self._staging.commit()
        self.message = f"new maze saved to {self.file.path}"
        for note in document.notes:
            if note not in self.document.notes:
                self.send(Note(f"Warning: {note}"))
        if self.file.is_loaded:
            self.message = (f"new maze in memory only: {self.file.path} is "
                            "untouched")
            self.send(Note(self.message))
        if document.spec:
            self.send(Note(self.file.overrides.line(document.spec)))
        self.document, self.playback = document, None
        self.walk = self.walk and Walk(document.board)
        if self.heat:
            self.heat = None
            self._measure(self.message)

    def _measure(self, message: str) -> None:
        """Make the heat map, and then say something."""
        def then(heat: Layer) -> None:
            self.heat, self.message = heat, message

        self.start("measuring", partial(heat_map, self.document.board), then)

    def _play(self, acts: list[Act]) -> None:
        """Start an animation now."""
        self.playback, self._ticked = Playback(acts), self.clock()

"""The modes, and the scene that they add up to."""

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gfx.controller import commands
from gfx.controller.animator import Animator
from gfx.controller.commands import Action, Command, Mode
from gfx.controller.dispatcher import Dispatcher
from gfx.controller.document import Document, MazeFile
from gfx.controller.editor import Editor
from gfx.export import formats
from gfx.export.page import ExportOptions, Page
from gfx.keypress import KeyPress
from gfx.scene.layers import Layer, heat_map
from gfx.scene.palette import PATTERNS, WALLS, Style, Tile
from gfx.scene.picture import Scene
from mazegen import Cell

if TYPE_CHECKING:
    from gfx.controller.game import Game


class Controller(Dispatcher):
    """The state under every front end.

    Attributes:
        editor: The maze, its file and its history.
        animator: The animations and the solvers.
        show_path: Whether the path is shown.
        style: The colours of the walls and the pattern.
        heat: The heat map, while it is shown.
        game: The player, during play.
        help_open: Whether all the keys are shown.
    """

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
        self.editor: Editor = Editor(self, document, file,
                                     self._follow_new_maze)
        self.animator: Animator = Animator(self)
        self.show_path = show_path
        self.style = Style()
        self.heat: Layer | None = None
        self.game: "Game | None" = None
        self.help_open = False
        self._ticked = clock()

    @property
    def document(self) -> Document:
        """The maze on screen."""
        return self.editor.document

    @property
    def mode(self) -> Mode:
        """Which keys have a meaning of their own now."""
        return (Mode.ANIMATION if self.animator.playback else
                Mode.PLAY if self.game else Mode.ANY)

    @property
    def moving(self) -> bool:
        """Whether the scene changes as time passes."""
        playback = self.animator.playback
        return bool(playback and not playback.paused
                    or self.game and self.game.walk.moves_to_glide)

    def press(self, key: KeyPress) -> None:
        """Do what a key says.

        Args:
            key: The key that went down.
        """
        command = self._lookup(key)[0]
        # The repeats of a held key must not pile up behind what it started.
        behind = (command.waits and self.task
                  or self.game and self.game.walk.moves_to_glide > 1)
        if not key.repeat or command.repeats and not behind:
            self.submit(partial(self._act, key),
                        lambda: self._lookup(key)[0].waits)

    def drop_end(self, tile: Tile, cell: Cell) -> None:
        """Move the entry or the exit.

        Args:
            tile: ``Tile.ENTRY`` or ``Tile.EXIT``.
            cell: Where to.
        """
        def move() -> None:
            maze = self.document.maze
            self.editor.move_ends(cell if tile is Tile.ENTRY else maze.entry,
                                  cell if tile is Tile.EXIT else maze.exit)

        self.submit(move, waits=lambda: True)

    def tick(self) -> None:
        """Move on what moves, by the time that has passed."""
        earlier, self._ticked = self._ticked, self.clock()
        self.animator.tick()
        if self.game:
            self.game.tick(self._ticked - earlier, self.show_path)

    def poll(self, timeout: float) -> bool:
        """Use the work that is done, and start any that a mode still needs.

        Args:
            timeout: The most seconds to wait.

        Returns:
            Whether any work was finished, or any action had its turn.
        """
        finished = super().poll(timeout)
        if self.game and self.show_path and not self.task:
            with self._reporting_errors():
                self.game.find_way_out()
        return finished

    def scene(self) -> Scene:
        """Return what is to be seen now."""
        if self.animator.playback:
            return self.animator.playback.scene()
        path = self.document.path if self.show_path else None
        if self.game:
            return self.game.from_above(self.heat, path)
        return Scene.of(self.document.board, self.heat, path)

    def close(self) -> None:
        """Leave no half-written file behind. Any thread may call this."""
        self.editor.staging.close()

    def quit(self) -> None:
        """Ask the front end to end."""
        self.quitting = True

    def toggle_help(self) -> None:
        """Show all the keys, or hide them."""
        self.help_open = not self.help_open

    def toggle_comparison(self) -> None:
        """Show the figures of all the solvers, or hide them."""
        if self.animator.comparison:
            self.animator.comparison = None
        else:
            self.animator.compare(self.document)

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

    def animate_solver(self, next_solver: bool) -> None:
        """Animate a solver, after which the shortest path stays on.

        Args:
            next_solver: Whether to move on to the next one first.
        """
        self.animator.search(self.document, next_solver)
        self.show_path = True

    def toggle_heat(self) -> None:
        """Colour the cells by their distance from the entry, or stop."""
        if self.heat:
            self.heat = None
        else:
            self._measure()
            self.message = "distance from the entry: teal is near, brown far"

    def toggle_play(self) -> None:
        """Put a player at the entry, or take the player away."""
        self.game = None if self.game else self._new_game()

    def toggle_first_person(self) -> None:
        """Play in the first person, or from above again."""
        self.game = self.game or self._new_game()
        self.game.first_person = not self.game.first_person

    def toggle_lantern(self) -> None:
        """Play with only what has been seen, or with all again."""
        self.game = self.game or self._new_game()
        self.game.lantern = not self.game.lantern

    def export_png(self) -> None:
        """Write a PNG beside the maze's file."""
        document, staging = self.document, self.editor.staging
        path = formats.unused_name_beside(self.editor.file.path, ".png")
        png = formats.format_for(path, document.maze.width,
                                 document.maze.height)
        render = partial(png.render, Page(document.board, document.spec),
                         ExportOptions(self.show_path, self.style))

        def then(_: None) -> None:
            staging.commit()
            self.message = f"picture saved to {path}"

        self.start("exporting",
                   lambda progress: staging.add(path, render(progress)), then)

    def _lookup(self, key: KeyPress) -> tuple[Command, Action]:
        """Return a key's command; if it ends an animation, the one after."""
        command, action = commands.lookup(key, self.mode)
        if command.mode is Mode.ANIMATION:
            return command, action
        return commands.lookup(key, Mode.PLAY if self.game else Mode.ANY)

    def _act(self, key: KeyPress) -> None:
        """End what a key ends, and then do its command."""
        self.tick()
        command, action = self._lookup(key)
        if not (command.mode is Mode.ANIMATION or command.keeps_animation):
            self.animator.playback = None
        help_was_open, table = self.help_open, self.animator.comparison
        if self.game and self.game.won and command.mode is not Mode.PLAY:
            self.game.banner_dismissed = True
        action(self)
        if help_was_open:
            self.help_open = False
        if table:
            self.animator.comparison = None

    def _follow_new_maze(self) -> None:
        """Carry the modes over to another maze."""
        self.animator.playback = self.animator.comparison = None
        game, had_heat = self.game, self.heat
        self.game = self.heat = None
        if game:
            self.game = new = self._new_game()
            new.first_person, new.lantern = game.first_person, game.lantern
        if had_heat:
            self._measure()

    def _new_game(self) -> "Game":
        """Return a player at the entry."""
        from gfx.controller.game import Game  # Not needed for a first frame.

        return Game(self, self.document.board)

    def _measure(self) -> None:
        """Make the heat map."""
        self.start("measuring", partial(heat_map, self.document.board),
                   partial(setattr, self, "heat"))

"""The maze on screen, how it is shown, and how the next one is made."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gfx.controller.job import Job
from gfx.scene.board import Board, board_of
from gfx.system import PROGRESS_DELAY_SECONDS, console
from gfx.system.failures import explain, is_for_the_debugger
from mazegen.config.reader import Config
from mazegen.dice import next_seed
from mazegen.generated_maze import GeneratedMaze
from mazegen.progress import Progress


class Session:
    """All that the window and the menu show, and that the keys change.

    Attributes:
        show_path: Whether the path is shown.
        wall_colour: The name of the walls' colour, from ``WALLS``.
        message: The latest message for the user.
        quitting: Whether the window or the menu should end.
        job: The job that is making the next maze, if there is one.
        seeds: The seed of each maze that has been shown.
    """

    def __init__(self, maze: GeneratedMaze, board: Board,
                 config: Config) -> None:
        """Start with a maze that is in its file already, and its board."""
        self.config = config
        self.show_path = False
        self.wall_colour = "white"
        self.message = ""
        self.quitting = False
        self.job: Job[Any] | None = None
        self.seeds = [maze.seed]
        self.show(maze, board)

    def show(self, maze: GeneratedMaze, board: Board) -> None:
        """Put a maze on screen."""
        self.maze = maze
        self.board = board

    def start_next_maze(self) -> None:
        """Start a job that makes the next maze, unless one is at work."""
        if self.job:  # If it is a quick one, wait, so that no key is lost.
            self.poll(PROGRESS_DELAY_SECONDS - self.job.seconds)
        if self.job:
            self.message = f"still {self.job.label}"
            return
        self.message = ""
        job = Job("generating", self._generate, self._save_and_show)
        job.start()
        self.job = job

    def poll(self, seconds: float) -> bool:
        """Wait a while for the job, and return whether it was finished."""
        job = self.job
        if job is None or not job.wait(seconds):
            return False
        self.job = None
        with self.reporting_errors():
            job.finish()
        return True

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """Turn an exception into a message, and carry on."""
        try:
            yield
        except Exception as error:
            if is_for_the_debugger(error):
                raise
            self.message = explain(error)
            console.complain(self.message)

    def _generate(self, progress: Progress) -> tuple[GeneratedMaze, Board]:
        """Return the next maze and its board. The job's thread runs this."""
        generator = self.config.generator
        # A maze that could not be saved was never shown, so it comes again.
        generator.seed = next_seed(self.seeds[-1])
        maze = generator.generate(progress)
        return maze, board_of(maze)

    def _save_and_show(self, made: tuple[GeneratedMaze, Board]) -> None:
        """Write a maze's file first, so that screen and file always agree."""
        maze, board = made
        self.config.save(maze)
        self.seeds.append(maze.seed)
        self.show(maze, board)
        self.message = f"new maze saved to {self.config.values['OUTPUT_FILE']}"
        console.say(self.config.line_of(maze))

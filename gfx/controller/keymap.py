"""The keys of the window, which are also the choices of the menu."""

from gfx import bonuses
from gfx.controller.commands import Command
from gfx.controller.controller import Controller
from gfx.controller.dispatcher import Timing


def new_maze(controller: Controller) -> None:
    """Generate a new maze, write it to the file, and show it."""
    controller.editor.new_maze()


def toggle_path(controller: Controller) -> None:
    """Show the shortest path, or hide it."""
    controller.appearance.toggle_path()


def next_wall_colour(controller: Controller) -> None:
    """Give the walls their next colour."""
    controller.appearance.next_wall_colour()


def quit_program(controller: Controller) -> None:
    """Ask the window or the menu to end."""
    controller.quitting = True


def show_help(controller: Controller) -> None:
    """List all the keys, those of the bonus too."""
    bonuses.help_table.show(controller)


COMMANDS: list[Command[Controller]] = [
    Command("1", "new maze", {"1": new_maze},
            legend="new maze", menu="Re-generate a new maze",
            timing=Timing.INSTEAD_OF_JOB, repeats=True),
    Command("2", "shortest path", {"2": toggle_path},
            legend="path", menu="Show / Hide the shortest path"),
    Command("3", "wall colour", {"3": next_wall_colour},
            legend="colour", menu="Rotate the wall colours"),
    Command("4", "quit; so does Esc",
            {"4": quit_program, "escape": quit_program},
            legend="quit", menu="Quit"),
    Command("H", "these keys", {"h": show_help}, legend="help"),
]

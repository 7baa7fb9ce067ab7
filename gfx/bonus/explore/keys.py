"""The table of the further keys that work in every mode.

Each function's argument, ``it``, is the controller. The code of a mode is
imported only when its key is pressed, so the first key answers quickly.
"""

from gfx.bonus.controller.commands import Command
from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.dispatcher import Timing
from gfx.bonus.explore import changes
from gfx.controller import keymap

Commands = tuple[Command[Controller], ...]
_HELP = {"2": "shortest path", "3": "wall colour", "4": "quit; so does Esc"}


def _from_plain(plain: keymap.Command) -> Command[Controller]:
    """Return a plain key, with its line in the help and its timing."""
    actions = {key: plain.action for key, command in keymap.BY_KEY.items()
               if command is plain}
    makes_a_maze = plain.action is keymap.new_maze
    timing = Timing.INSTEAD_OF_JOB if makes_a_maze else Timing.NOW
    return Command(plain.key, _HELP.get(plain.key, plain.legend), actions,
                   timing=timing, repeats=plain.repeats)


def _export(controller: Controller) -> None:
    """Export a PNG."""
    from gfx.bonus.export import snapshot
    snapshot.export_png(controller)


def _watch_generation(controller: Controller) -> None:
    """Watch the maze being carved."""
    from gfx.bonus.watch import watching
    watching.watch_generation(controller)


def _watch_solver(controller: Controller) -> None:
    """Watch the current solver."""
    from gfx.bonus.watch import watching
    watching.watch_solver(controller)


def _watch_next_solver(controller: Controller) -> None:
    """Watch the next solver."""
    from gfx.bonus.watch import watching
    watching.watch_solver(controller, skip=1)


def _compare(controller: Controller) -> None:
    """Compare the solvers."""
    from gfx.bonus.watch import watching
    watching.compare_solvers(controller)


def _play(controller: Controller) -> None:
    """Play, or stop."""
    from gfx.bonus.play import playing
    playing.toggle_play(controller)


def _first_person(controller: Controller) -> None:
    """Play in the first person, or from above."""
    from gfx.bonus.play import playing
    playing.toggle_first_person(controller)


def _lantern(controller: Controller) -> None:
    """Play by lantern, or without it."""
    from gfx.bonus.play import playing
    playing.toggle_lantern(controller)


def _build(controller: Controller) -> None:
    """Build, or stop."""
    from gfx.bonus.build import building
    building.toggle_building(controller)


def _chase(controller: Controller) -> None:
    """Start the chase, or stop it."""
    from gfx.bonus.chase import chasing
    chasing.toggle_chase(controller)


PLAIN = tuple(_from_plain(command) for command in keymap.COMMANDS)
MAZES: Commands = (
    Command("A X", "next algorithm, tiling",
            {"a": changes.next_algorithm, "x": changes.next_tiling},
            timing=Timing.INSTEAD_OF_JOB),
    Command("M", "perfect, or a board", {"m": changes.toggle_perfect},
            timing=Timing.INSTEAD_OF_JOB),
    Command("U R", "back, forward", {
        "u": lambda it: changes.travel(it, -1),
        "backspace": lambda it: changes.travel(it, -1),
        "r": lambda it: changes.travel(it, 1)}, timing=Timing.INSTEAD_OF_JOB),
    Command("PgUp PgDn", "larger, smaller", {
        "page up": lambda it: changes.resize(it, larger=True),
        "page down": lambda it: changes.resize(it, larger=False)},
        timing=Timing.INSTEAD_OF_JOB),
    Command("drag", "move the entry or exit", {}),
    Command("E", "export a PNG", {"e": _export},
            timing=Timing.AFTER_JOB),
)
LOOK: Commands = (
    Command("T", "pattern colour",
            {"t": lambda it: it.explorer.next_pattern_colour()}),
    Command("D", "distance from the entry",
            {"d": lambda it: it.explorer.toggle_heat()},
            timing=Timing.AFTER_JOB),
    Command("+ -", "zoom; or the wheel", {
        "+": lambda it: it.explorer.lens.zoom(inward=True),
        "-": lambda it: it.explorer.lens.zoom(inward=False)},
        repeats=True, keeps_animation=True),
    Command("arrows", "pan; or a drag", {
        "up": lambda it: it.explorer.lens.pan(0, -1),
        "right": lambda it: it.explorer.lens.pan(1, 0),
        "down": lambda it: it.explorer.lens.pan(0, 1),
        "left": lambda it: it.explorer.lens.pan(-1, 0)}, repeats=True),
    Command("F", "fit the whole maze",
            {"f": lambda it: it.camera.fit()}),
)
WATCH: Commands = (
    Command("G", "the generation", {"g": _watch_generation},
            timing=Timing.AFTER_JOB),
    Command("S N", "this solver, the next",
            {"s": _watch_solver, "n": _watch_next_solver},
            timing=Timing.AFTER_JOB),
    Command("C", "compare the solvers", {"c": _compare},
            timing=Timing.AFTER_JOB),
)
PLAY: Commands = (
    Command("P", "play, or stop", {"p": _play},
            timing=Timing.AFTER_JOB),
    Command("V L", "first person, lantern",
            {"v": _first_person, "l": _lantern},
            timing=Timing.AFTER_JOB),
)
BUILD: Commands = (
    Command("B", "build, or stop", {"b": _build},
            timing=Timing.AFTER_JOB),
)
CHASE: Commands = (
    Command("K", "the chase, or stop", {"k": _chase},
            timing=Timing.AFTER_JOB),
)
COMMANDS = *MAZES, *LOOK, *WATCH, *PLAY, *BUILD, *CHASE

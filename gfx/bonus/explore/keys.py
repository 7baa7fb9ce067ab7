"""The table of the further keys that work in every mode.

Each function's argument, ``it``, is the controller. A key that starts a mode
goes through ``bonuses``, so that mode is loaded only when its key is pressed.
"""

from gfx import bonuses
from gfx.bonus.explore import changes
from gfx.controller.commands import Command
from gfx.controller.controller import Controller
from gfx.controller.dispatcher import Timing

Commands = tuple[Command[Controller], ...]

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
    Command("E", "export a PNG",
            {"e": lambda it: bonuses.snapshot.export_png(it)},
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
    Command("G", "the generation",
            {"g": lambda it: bonuses.watching.watch_generation(it)},
            timing=Timing.AFTER_JOB),
    Command("S N", "this solver, the next",
            {"s": lambda it: bonuses.watching.watch_solver(it),
             "n": lambda it: bonuses.watching.watch_solver(it, skip=1)},
            timing=Timing.AFTER_JOB),
    Command("C", "compare the solvers",
            {"c": lambda it: bonuses.watching.compare_solvers(it)},
            timing=Timing.AFTER_JOB),
)
PLAY: Commands = (
    Command("P", "play, or stop",
            {"p": lambda it: bonuses.playing.toggle_play(it)},
            timing=Timing.AFTER_JOB),
    Command("V L", "first person, lantern",
            {"v": lambda it: bonuses.playing.toggle_first_person(it),
             "l": lambda it: bonuses.playing.toggle_lantern(it)},
            timing=Timing.AFTER_JOB),
)
BUILD: Commands = (
    Command("B", "build, or stop",
            {"b": lambda it: bonuses.building.toggle_building(it)},
            timing=Timing.AFTER_JOB),
)
CHASE: Commands = (
    Command("K", "the chase, or stop",
            {"k": lambda it: bonuses.chasing.toggle_chase(it)},
            timing=Timing.AFTER_JOB),
)
COMMANDS = *MAZES, *LOOK, *WATCH, *PLAY, *BUILD, *CHASE

"""The table of all commands. A new mode adds one row to ``GROUPS``."""

from gfx.controller.commands import Command, Group
from gfx.controller.dispatcher import Timing
from gfx.controller.modes import build, chase, play, watch
from gfx.controller.panel import help_box
from gfx.controller.snapshot import export_png

_MAZES = Group("Mazes", (
    Command("1", "new maze", {"1": lambda it: it.editor.new_maze()},
            "new maze", "Re-generate a new maze", Timing.INSTEAD_OF_JOB,
            repeats=True),
    Command("A", "next algorithm",
            {"a": lambda it: it.editor.next_algorithm(it.algorithms)},
            timing=Timing.INSTEAD_OF_JOB),
    Command("M", "perfect, or a board",
            {"m": lambda it: it.editor.other_mode()},
            timing=Timing.INSTEAD_OF_JOB),
    Command("U R", "back, forward", {
        "u": lambda it: it.editor.travel(-1),
        "backspace": lambda it: it.editor.travel(-1),
        "r": lambda it: it.editor.travel(1)}, timing=Timing.INSTEAD_OF_JOB),
    Command("PgUp PgDn", "larger, smaller", {
        "page up": lambda it: it.editor.resize(larger=True),
        "page down": lambda it: it.editor.resize(larger=False)},
        timing=Timing.INSTEAD_OF_JOB),
    Command("drag", "move the entry or exit", {}),
    Command("E", "export a PNG", {"e": export_png}, timing=Timing.AFTER_JOB),
    Command("4", "quit; so does Esc",
            dict.fromkeys(("4", "escape"), lambda it: it.quit()),
            "quit", "Quit"),
))
_LOOK = Group("Look", (
    Command("2", "shortest path", {"2": lambda it: it.toggle_path()},
            "path", "Show / Hide the shortest path"),
    Command("3", "wall colour", {"3": lambda it: it.next_wall_colour()},
            "colour", "Rotate the wall colours"),
    Command("T", "pattern colour", {"t": lambda it: it.next_pattern_colour()}),
    Command("D", "distance from the entry", {"d": lambda it: it.toggle_heat()},
            timing=Timing.AFTER_JOB),
    Command("+ -", "zoom; or the wheel", {
        "+": lambda it: it.camera.zoom(inward=True),
        "-": lambda it: it.camera.zoom(inward=False)},
        repeats=True, keeps_animation=True),
    Command("arrows", "pan; or a drag", {
        "up": lambda it: it.camera.pan(0, -1),
        "right": lambda it: it.camera.pan(1, 0),
        "down": lambda it: it.camera.pan(0, 1),
        "left": lambda it: it.camera.pan(-1, 0)}, repeats=True),
    Command("F", "fit the whole maze", {"f": lambda it: it.camera.fit()}),
    Command("H", "these keys",
            {"h": lambda it: it.open_table("h", help_box(GROUPS))}, "help"),
))

GROUPS: tuple[Group, ...] = (
    _MAZES,
    _LOOK,
    watch.GROUP,
    play.GROUP,
    build.GROUP,
    chase.GROUP,
)
GENERAL = sorted((command for group in GROUPS for command in group.general),
                 key=lambda command: command.label)
"""The commands that apply in every mode, unless the mode has the same key."""

"""The table of all commands. A new mode adds one row to ``GROUPS``.

Each ``Command`` gives the name of its keys, their line in the help, and a
function for each key. That function's argument, ``it``, is the controller.
"""

from gfx.bonus.build import building
from gfx.bonus.chase import chasing
from gfx.bonus.export.snapshot import export_png
from gfx.bonus.play import playing
from gfx.bonus.watch import watching
from gfx.controller.commands import Command
from gfx.controller.dispatcher import Timing
from gfx.controller.mode import Group, Host
from gfx.controller.panel import help_box


def _quit(controller: Host) -> None:
    """Ask the front end to end."""
    controller.quitting = True


def _toggle_heat(controller: Host) -> None:
    """Colour the cells by their distance from the entry, or stop."""
    controller.document.require("entry", "to measure from")
    appearance = controller.appearance
    appearance.show_heat = not appearance.show_heat
    appearance.forget_heat()
    if appearance.show_heat:
        controller.message = "distance from the entry: teal is near, brown far"


_MAZES = Group("Mazes", (
    Command("1", "new maze", {"1": lambda it: it.editor.new_maze()},
            legend="new maze", menu="Re-generate a new maze",
            timing=Timing.INSTEAD_OF_JOB, repeats=True),
    Command("A X", "next algorithm, tiling",
            {"a": lambda it: it.editor.next_algorithm(it.algorithms),
             "x": lambda it: it.editor.next_tiling()},
            timing=Timing.INSTEAD_OF_JOB),
    Command("M", "perfect, or a board",
            {"m": lambda it: it.editor.toggle_perfect()},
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
    Command("4", "quit; so does Esc", {"4": _quit, "escape": _quit},
            legend="quit", menu="Quit"),
))
_LOOK = Group("Look", (
    Command("2", "shortest path",
            {"2": lambda it: it.appearance.toggle_path()},
            legend="path", menu="Show / Hide the shortest path"),
    Command("3", "wall colour",
            {"3": lambda it: it.appearance.next_wall_colour()},
            legend="colour", menu="Rotate the wall colours"),
    Command("T", "pattern colour",
            {"t": lambda it: it.appearance.next_pattern_colour()}),
    Command("D", "distance from the entry", {"d": _toggle_heat},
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
            {"h": lambda it: it.open_table("h", help_box(GROUPS))},
            legend="help"),
))

GROUPS: tuple[Group, ...] = (
    _MAZES,
    _LOOK,
    watching.GROUP,
    playing.GROUP,
    building.GROUP,
    chasing.GROUP,
)
GENERAL = sorted((command for group in GROUPS for command in group.general),
                 key=lambda command: command.label)
"""The commands that apply in every mode, unless the mode has the same key."""

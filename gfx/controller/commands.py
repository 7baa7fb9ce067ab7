"""The one table of commands. The keys, the help and the menu come from it."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from gfx.controller.messages import ViewMove
from gfx.keypress import KeyPress

if TYPE_CHECKING:
    from gfx.controller.controller import Controller
    from gfx.controller.game import Game
    from gfx.scene.playback import Playback

Action: TypeAlias = Callable[["Controller"], None]

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Mode(Enum):
    """When a command applies. That of a mode hides one for any mode."""

    ANY = 0
    ANIMATION = 1
    PLAY = 2


class Command(NamedTuple):
    """A line of the help, and what its keys do.

    Attributes:
        label: How the help names its keys.
        help: What the help says that they do.
        actions: The action of each key, by the key's name.
        legend: Its word under the maze, if it has one.
        menu: Its line in the terminal's menu, if it has one.
        mode: When it applies.
        repeats: Whether a held key acts again and again.
        waits: Whether it has to wait for long work to end.
        keeps_animation: Whether one goes on, as it does for its own mode.
        by_place: Whether its keys are those in these places on a US keyboard.
    """

    label: str
    help: str
    actions: Mapping[str, Action]
    legend: str = ""
    menu: str = ""
    mode: Mode = Mode.ANY
    repeats: bool = False
    waits: bool = False
    keeps_animation: bool = False
    by_place: bool = False


def _view(move: ViewMove) -> Action:
    """Return the action that moves the view."""
    return lambda it: it.send(move)


def _playback(change: Callable[["Playback"], None]) -> Action:
    """Return the action that changes how the animation is played."""
    def action(controller: "Controller") -> None:
        assert controller.animator.playback
        change(controller.animator.playback)

    return action


def _game(change: Callable[["Game"], None]) -> Action:
    """Return the action that moves the player."""
    def action(controller: "Controller") -> None:
        assert controller.game
        change(controller.game)

    return action


def _moves(*keys: str) -> dict[str, Action]:
    """Return the actions of the keys for up, right, down and left."""
    def move(way: int) -> Action:
        return _game(lambda it: it.move(way))

    return {key: move(way) for way, key in enumerate(keys)}


GROUPS = {
    "Mazes": (
        Command("1", "new maze", {"1": lambda it: it.editor.new_maze()},
                "new maze", "Re-generate a new maze", repeats=True,
                waits=True),
        Command("A", "next algorithm",
                {"a": lambda it: it.editor.next_algorithm()}, waits=True),
        Command("M", "perfect, or a board",
                {"m": lambda it: it.editor.other_mode()}, waits=True),
        Command("U R", "back, forward", {
            **dict.fromkeys(("u", "backspace"),
                            lambda it: it.editor.travel(-1)),
            "r": lambda it: it.editor.travel(1)}, waits=True),
        Command("PgUp PgDn", "larger, smaller", {
            "page up": lambda it: it.editor.resize(larger=True),
            "page down": lambda it: it.editor.resize(larger=False)},
            waits=True),
        Command("drag", "move the entry or exit", {}),
        Command("E", "export a PNG", {"e": lambda it: it.export_png()},
                waits=True),
        Command("4", "quit; so does Esc",
                dict.fromkeys(("4", "escape"), lambda it: it.quit()),
                "quit", "Quit"),
    ),
    "Look": (
        Command("2", "shortest path", {"2": lambda it: it.toggle_path()},
                "path", "Show / Hide the shortest path"),
        Command("3", "wall colour", {"3": lambda it: it.next_wall_colour()},
                "colour", "Rotate the wall colours"),
        Command("T", "pattern colour",
                {"t": lambda it: it.next_pattern_colour()}),
        Command("D", "distance from the entry",
                {"d": lambda it: it.toggle_heat()}, waits=True),
        Command("+ -", "zoom; or the wheel", {
            "+": _view(ViewMove(zoom=1)), "-": _view(ViewMove(zoom=-1))},
            repeats=True, keeps_animation=True),
        Command("arrows", "pan; or a drag", {
            name: _view(ViewMove(dx=dx, dy=dy))
            for name, (dx, dy) in _ARROWS.items()}, repeats=True),
        Command("F", "fit the whole maze", {"f": _view(ViewMove(fit=True))}),
        Command("H", "these keys", {"h": lambda it: it.toggle_help()}, "help"),
    ),
    "Watch": (
        Command("G", "the generation",
                {"g": lambda it: it.animator.replay_generation(it.document)},
                waits=True),
        Command("S N", "this solver, the next", {
            "s": lambda it: it.animate_solver(next_solver=False),
            "n": lambda it: it.animate_solver(next_solver=True)}, waits=True),
        Command("C", "compare the solvers",
                {"c": lambda it: it.toggle_comparison()}, waits=True),
        Command("Space", "pause", {"space": _playback(
            lambda it: it.toggle_pause())},
            "pause", mode=Mode.ANIMATION),
        Command("Left Right", "step back, on", {
            "left": _playback(lambda it: it.step(onward=False)),
            "right": _playback(lambda it: it.step(onward=True))},
            "step", mode=Mode.ANIMATION, repeats=True),
        Command("Up Down", "faster, slower", {
            "up": _playback(lambda it: it.change_speed(2)),
            "down": _playback(lambda it: it.change_speed(1 / 2))},
            "speed", mode=Mode.ANIMATION),
    ),
    "Play": (
        Command("P", "play, or stop", {"p": lambda it: it.toggle_play()},
                waits=True),
        Command("V", "in the first person",
                {"v": lambda it: it.toggle_first_person()}, waits=True),
        Command("L", "by lantern", {"l": lambda it: it.toggle_lantern()},
                waits=True),
        Command("arrows", "walk", _moves("up", "right", "down", "left"),
                "walk", mode=Mode.PLAY, repeats=True),
        Command("WASD", "walk too", _moves(*"wdsa"), mode=Mode.PLAY,
                repeats=True, by_place=True),
        Command("Space", "run to the next fork",
                {"space": _game(lambda it: it.run())},
                "run", mode=Mode.PLAY),
    ),
}
COMMANDS = [command for group in GROUPS.values() for command in group]
_NONE = Command("", "", {})


def lookup(key: KeyPress, mode: Mode) -> tuple[Command, Action]:
    """Return a key's command and its action, which may do nothing.

    Args:
        key: The key that went down.
        mode: The controller's mode.
    """
    for wanted in mode, Mode.ANY:
        for command in COMMANDS:
            name = key.us_name if command.by_place else key.name
            if command.mode is wanted and name in command.actions:
                return command, command.actions[name]
    return _NONE, lambda _: None

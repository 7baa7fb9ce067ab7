"""What a command is. The keys and the help both come from these."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from gfx.bonus.controller.dispatcher import Timing
from gfx.keypress import KeyPress
from gfx.scene.words import Span, keys_line

Owner = TypeVar("Owner")


@dataclass(frozen=True)
class Command(Generic[Owner]):
    """Some keys that belong together, and what each of them does.

    Attributes:
        label: How the help and the panel name the keys.
        help: What the help says that they do. If empty, they are not listed.
        actions: The action of each key, by the key's name. It is given the
            command's owner, which is either a mode or the controller.
        legend: What the panel says that they do, if it mentions them.
        timing: What happens if a background job is running.
        repeats: Whether a key that is held down acts again and again.
        keeps_animation: Whether a running animation continues afterwards.
        by_place: Whether the keys are named by their places on a US keyboard.
    """

    label: str
    help: str
    actions: Mapping[str, Callable[[Owner], object]]
    legend: str = ""
    timing: Timing = Timing.NOW
    repeats: bool = False
    keeps_animation: bool = False
    by_place: bool = False

    def action_for(self, key: KeyPress) -> Callable[[Owner], object] | None:
        """Return what a key does, or None if it is not one of these keys."""
        return self.actions.get(key.us_name if self.by_place else key.name)


def command_for(key: KeyPress,
                commands: Sequence[Command[Any]]) -> Command[Any] | None:
    """Return the first of some commands that has a key, or None."""
    for command in commands:
        if command.action_for(key):
            return command
    return None


def legend(commands: Sequence[Command[Any]]) -> list[Span]:
    """Return the line of the panel that names some commands."""
    return keys_line([(command.label, command.legend)
                      for command in commands if command.legend])

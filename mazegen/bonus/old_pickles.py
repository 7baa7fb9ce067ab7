"""Opening the pickles of older releases.

Those of 1.0 and 1.1 hold working objects, such as a generator's grid. Only the
plain values are taken from them, and the rest is worked out again.
"""

from dataclasses import fields
from typing import Any

from mazegen.bonus.parameters.builders import builder_for
from mazegen.bonus.replay import timeline
from mazegen.maze import GeneratedMaze, Maze, SeededMaze
from mazegen.progress import Progress
from mazegen.spec import MazeSpec

TiledMaze = GeneratedMaze
"""Release 1.3 had this class for the mazes that are not plain squares."""


class _StandIn:
    """An object that accepts whatever a pickle gives it."""

    def __new__(cls, *fields: object) -> "_StandIn":
        """Ignore the fields of a named tuple."""
        return super().__new__(cls)


Placement = Plan = _StandIn
Timeline = timeline.Timeline


class Builder:
    """The builder of releases 1.1 to 1.3, of which only the spec matters."""

    def __init__(self, spec: MazeSpec) -> None:
        """Keep the spec, under the name that the pickles give it."""
        self._spec = spec

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Return the maze of a seed."""
        return builder_for(self._spec).build(seed, progress)


def spec_in(state: dict[str, Any]) -> MazeSpec:
    """Return the spec of a generator of 1.0, which had separate values."""
    return MazeSpec(state["_grid"].width, state["_grid"].height,
                    state["_entry"], state["_exit"], state["_perfect"],
                    state["_seed"], state["_algorithm"], state["_picture"])


def maze_fields(state: dict[str, Any]) -> dict[str, Any]:
    """Return the fields of a maze from before 1.3, under today's names."""
    state = {**state, "letters": state["solution"]}
    return {each.name: state[each.name] for each in fields(Maze)
            if each.name in state}

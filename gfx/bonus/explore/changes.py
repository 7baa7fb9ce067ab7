"""The other ways to the next maze: another kind, size or ends, or history.

A key that cancels an unfinished maze builds on that maze's spec, so pressing A
twice skips a slow algorithm.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.document import Document
from gfx.bonus.controller.history import State
from gfx.bonus.explore.edits import MoveEnds
from gfx.bonus.tilings.tiling_needs import LEAST_PITCH
from mazegen import Cell, MazeError


def next_algorithm(controller: Controller) -> None:
    """Make a new maze with the next algorithm that suits the tiling."""
    editor, names = controller.editor, controller.explorer.algorithms
    spec = editor.next_spec()
    after = names.index(spec.algorithm) + 1
    for name in *names[after:], *names[:after]:
        with suppress(MazeError):
            return editor.make_new(replace(spec, algorithm=name))


def next_tiling(controller: Controller) -> None:
    """Make a new maze whose cells have the next shape."""
    editor, retiler = controller.editor, controller.explorer.retiler
    viewport = controller.camera.viewport
    if viewport.medium.smooth:
        editor.make_new(retiler.retiled(editor.next_spec()))
    else:  # A terminal has so few pixels that the maze must be made to fit.
        pitch = LEAST_PITCH
        width, height = ((side - 1) // pitch for side in viewport.area)
        editor.make_new(retiler.retiled(editor.next_spec(),
                                        complex(width, height)))


def toggle_perfect(controller: Controller) -> None:
    """Make a board after a perfect maze, or the other way round."""
    editor = controller.editor
    spec, first = editor.next_spec(), editor.first_spec
    other = replace(spec, perfect=not spec.perfect, arcade=False, tunnels=0,
                    loops=None)
    if spec.perfect and first:
        with suppress(MazeError):  # The size may no longer allow them.
            other = replace(other, arcade=first.arcade, tunnels=first.tunnels,
                            loops=first.loops)
    editor.make_new(other)


def resize(controller: Controller, larger: bool) -> None:
    """Make the same seed's maze one size larger or smaller."""
    editor, resizer = controller.editor, controller.explorer.resizer
    if spec := editor.unfinished_spec() or editor.document.spec:
        # The difficulty is dropped, because it might choose another seed.
        spec = resizer.resized(replace(spec, difficulty=None), larger)
        state = editor.state_of(spec)
        editor.change(state, "larger maze" if larger else "smaller maze",
                      lambda _: editor.history.add(state))
    else:  # There is no seed to keep.
        editor.make_new(resizer.resized(editor.next_spec(), larger))


def move_ends(controller: Controller, entry: Cell | None,
              exit: Cell | None) -> None:
    """Give the maze other ends. An end is None if a file lacks it."""
    editor = controller.editor
    maze, spec = editor.document.maze, editor.document.spec
    moved = {entry, exit} - {maze.entry, maze.exit}
    if entry == exit:
        raise MazeError("the entry and the exit must be different cells")
    if not moved:
        return
    if any(end and maze.geometry.is_bridge(maze.walls, end) for end in moved):
        raise MazeError("a bridge cannot be an end")
    if spec and entry and exit:
        # The maze is made again, since the pattern may have to move.
        state = editor.state_of(replace(spec, entry=entry, exit=exit,
                                        difficulty=None))
    elif any(end and not maze.neighbours(end) for end in moved):
        raise MazeError("that cell is closed on all sides")
    else:
        now = editor.history.current
        edit = MoveEnds(entry, exit)
        state = now._replace(edits=(*now.edits, edit))

    def record(document: Document) -> None:
        editor.history.add(state)
        if document.maze.mud_plane != maze.mud_plane:
            controller.message = f"the mud has moved: {controller.message}"

    _change(controller, state, "maze with new ends", record)


def travel(controller: Controller, steps: int) -> None:
    """Go back in the history with -1, or forward with 1."""
    editor = controller.editor
    what = "earlier maze" if steps < 0 else "later maze"
    wanted = editor.history.position + steps
    if not 0 <= wanted < len(editor.history.states):
        controller.message = f"there is no {what}"
        return

    def move(_: Document) -> None:
        editor.history.position += steps

    _change(controller, editor.history.states[wanted], what, move)


def _change(controller: Controller, state: State, what: str,
            record: Callable[[Document], None]) -> None:
    """Go to a state. Hand work has its own way of being saved."""
    hand_work = controller.explorer.hand_work
    if hand_work and state.work_number:
        hand_work.change(state, what, record)
    else:
        controller.editor.change(state, what, record)

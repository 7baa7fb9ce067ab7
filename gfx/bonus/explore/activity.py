"""What all the modes of the bonus have in common."""

from collections.abc import Mapping
from typing import TypeVar

from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.mode import Mode
from gfx.bonus.controller.status import facts_about
from gfx.bonus.explore.lens import Lens
from gfx.bonus.scene.camera import Camera
from gfx.bonus.scene.layers import Layer
from gfx.bonus.scene.palette import Colours, Tile
from gfx.bonus.scene.renderer import picture_in
from gfx.bonus.scene.scene import Scene
from gfx.bonus.scene.words import Box
from gfx.scene.palette import LOOKS
from gfx.scene.picture import Picture
from gfx.scene.words import DIAMOND, DISC, Span, explained, faint_line

# Over the heat map, the dense walls of an overview are faded almost away.
_OVERVIEW_WALL_STRENGTH_ON_HEAT = 0.15
_SYMBOLS = {Tile.ENTRY: DISC, Tile.PLAYER: DISC, Tile.EXIT: DIAMOND}
_SQUARE = "\u25a0"
_Activity = TypeVar("_Activity", bound="Activity")


class Activity(Mode):
    """A mode that can use the whole controller."""

    def __init__(self, controller: Controller) -> None:
        """Remember the controller, which holds the maze and the settings."""
        self.controller = controller
        self.editor = controller.editor

    @property
    def camera(self) -> Camera:
        """The part of the maze that is in view."""
        return self.controller.explorer.camera

    @property
    def colours(self) -> Colours:
        """The colours of the walls and the pattern."""
        return self.controller.explorer.colours

    @property
    def path(self) -> Layer | None:
        """The line of the maze's path, if it is shown."""
        return self.editor.document.path if self.controller.show_path else None

    @property
    def lens(self) -> Lens:
        """The controls of the camera."""
        return self.controller.explorer.lens

    @property
    def heat(self) -> Layer | None:
        """The heat map, if it is switched on and has been computed."""
        return self.controller.explorer.heat_map

    def scene(self) -> Scene:
        """Return the maze as it is seen from above."""
        return Scene.of(self.editor.document.chart, self.heat, self.path)

    def picture(self) -> Picture:
        """Return the pixels of the scene."""
        scene, viewport = self.scene(), self.camera.viewport
        if self.heat in scene.layers:
            return picture_in(scene, viewport, self.colours,
                              _OVERVIEW_WALL_STRENGTH_ON_HEAT)
        return picture_in(scene, viewport, self.colours)

    def status(self) -> list[Span]:
        """Return the facts of the maze, and say if its walls are too small."""
        facts = facts_about(self.controller)
        block = self.camera.viewport.scale.block
        if block > 1:
            facts.append(f"overview 1:{block}")
        elif self.camera.hides_walls():
            facts.append("+ shows walls")
        return faint_line(facts)


def find(controller: Controller, kind: type[_Activity]) -> _Activity | None:
    """Return the active mode of a class, if there is one."""
    for mode in controller.modes:
        if isinstance(mode, kind):
            return mode
    return None


def enter(controller: Controller, mode: Activity,
          on_top: bool = False) -> None:
    """Start a mode in place of the others, or on top of them."""
    controller.tick()  # The time up to now belongs to the old mode.
    if not on_top:
        for other in controller.modes[1:]:
            leave(controller, other)
    controller.modes = [*controller.modes, mode]


def leave(controller: Controller, mode: Mode) -> None:
    """End a mode, if it is still active."""
    if mode in controller.modes:
        controller.modes = [each for each in controller.modes
                            if each is not mode]
        mode.on_leave()


def stop(controller: Controller, mode: Activity) -> None:
    """End a mode for good, and give back the view that it zoomed away."""
    leave(controller, mode)
    mode.lens.step_back()


def legend_of(colours: Mapping[int, str]) -> list[Span]:
    """Return the words of the panel that explain the colours of some tiles."""
    spans = []
    for tile, word in colours.items():
        symbol = Span(_SYMBOLS.get(tile, _SQUARE), LOOKS[tile])
        spans += explained(symbol, word)
    return spans


def banner(*lines: Span) -> Box:
    """Return a box of centred lines."""
    return Box([[line] for line in lines], "^")

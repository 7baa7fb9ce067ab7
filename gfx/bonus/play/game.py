"""What all games share: a player, seen from above or in the first person."""

from collections.abc import Callable, Sequence
from functools import partial

from gfx.bonus.controller.commands import Command
from gfx.bonus.explore.activity import Activity
from gfx.bonus.explore.directions import (
    ARROWS, DIAGONALS, DOWN, LEFT, RIGHT, UP, WASD,
)
from gfx.bonus.first_person.corridor_view import FirstPersonView, Pose
from gfx.bonus.first_person.small_map import picture_with_map
from gfx.bonus.scene.scene import Scene
from gfx.scene.picture import Picture
from mazegen.bonus.parameters.parameters import SQUARE

_MAP_ZOOMS = -3, 6


class Game(Activity):
    """A mode in which the user steers a player.

    Attributes:
        first_person: Whether the maze is seen through the player's eyes.
    """

    first_person = False
    _map_zoom = 0

    @property
    def pose(self) -> Pose:
        """Where the player is drawn."""
        raise NotImplementedError

    def steer(self, direction: complex) -> None:
        """Obey the key for a direction."""
        raise NotImplementedError

    def first_person_scenes(self) -> tuple[Scene, Scene]:
        """Return the scene around the player, and the one on the small map."""
        raise NotImplementedError

    @property
    def commands(self) -> Sequence[Command["Game"]]:
        """The keys that steer the player, and those that zoom the map."""
        if self.first_person:
            return *self.up_and_down, *_FIRST_PERSON
        if self.editor.document.maze.tiling == SQUARE:
            return FROM_ABOVE
        return *FROM_ABOVE, DIAGONALLY

    @property
    def up_and_down(self) -> Sequence[Command["Game"]]:
        """The keys Up and Down in the first person, with what they do."""
        return [Command("Up Down", "", steering(up=UP, down=DOWN), "walk",
                        repeats=True)]

    def view(self) -> FirstPersonView:
        """Return what the player sees in the first person."""
        return FirstPersonView(*self.first_person_scenes(), self.pose,
                               self._map_zoom)

    def picture(self) -> Picture:
        """Return the pixels of the view from above, or of the player's own."""
        if not self.first_person:
            return super().picture()
        return picture_with_map(self.view(), self.camera.viewport.area,
                                self.colours)

    def zoom_map(self, steps: int) -> None:
        """Make the first person's small map larger or smaller."""
        least, most = _MAP_ZOOMS
        self._map_zoom = max(least, min(self._map_zoom + steps, most))


def steering(**directions: complex) -> dict[str, Callable[[Game], None]]:
    """Return the actions of keys that steer, given each key's direction."""
    def steer(direction: complex, game: Game) -> None:
        game.controller.message = ""
        game.steer(direction)

    return {key: partial(steer, direction)
            for key, direction in directions.items()}


_WASD = Command("WASD", "", steering(**WASD), repeats=True, by_place=True)
FROM_ABOVE = (
    Command("arrows", "walk; or WASD, a click", steering(**ARROWS), "walk",
            repeats=True),
    _WASD,
)
DIAGONALLY = Command("Q E Z C", "diagonally, on tilings",
                     steering(**DIAGONALS), "diagonally", repeats=True,
                     by_place=True)
_FIRST_PERSON: tuple[Command[Game], ...] = (
    Command("Left Right", "", steering(right=RIGHT, left=LEFT), "turn",
            repeats=True),
    _WASD,
    Command("+ -", "", {"+": lambda it: it.zoom_map(1),
                        "-": lambda it: it.zoom_map(-1)}, repeats=True),
    Command("V", "", {}, "from above"),
)

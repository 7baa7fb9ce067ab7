"""An immutable record of which part of the maze is in view, and how large."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from gfx.bonus.scene.scale import Place, Scale
from gfx.geometry import Point, Rect, Size
from gfx.scene.picture import RING_SIZE
from gfx.scene.scale import MARGIN, SCALES, TIGHT_MARGIN, fitting_scale


class Medium(NamedTuple):
    """The sizes that suit one kind of display: a window or a terminal.

    Attributes:
        scales: Every scale, from the smallest up.
        fitting_scale: Returns the scale at which a maze's cells fit an area.
        margin: The smallest margin around a maze.
        tight_margin: The margin used when the cells are small, because the
            full margin would make them smaller still.
        playable: The smallest pitch that is large enough to play at.
        play_pitch: The pitch that play zooms to if the cells are too small.
        ring: The width of the ring around a mark that is hard to see, or 0 for
            no ring. A mark can be grabbed anywhere inside its ring.
        pointer_rise: How far above its reported pixel the pointer is. A
            terminal reports the lower of the two pixels in a character.
        smooth: Whether the pixels are small enough for soft edges.
    """

    scales: tuple[Scale, ...]
    fitting_scale: Callable[[Size, Size], Scale]
    margin: int
    tight_margin: int
    playable: int
    play_pitch: int
    ring: int
    pointer_rise: float = 0
    smooth: bool = True


def _fitting_a_window(cells: Size, area: Size) -> Scale:
    """Return the scale at which the plain window shows a maze."""
    return Scale.like(fitting_scale(cells, area))


PIXELS = Medium(
    tuple(map(Scale.like, SCALES)), _fitting_a_window, MARGIN, TIGHT_MARGIN,
    playable=12, play_pitch=24, ring=RING_SIZE)
"""The medium for a window."""


@dataclass(frozen=True)
class Viewport:
    """The position and scale of a maze within a drawing area.

    Attributes:
        cells: The size of the maze, in cells.
        area: The size of the drawing area, in pixels.
        origin: The pixel of the area at which the maze's top left corner lies.
    """

    cells: Size
    area: Size
    scale: Scale
    origin: Point = (0, 0)
    medium: Medium = PIXELS

    @classmethod
    def fitting(cls, cells: Size, area: Size,
                medium: Medium = PIXELS) -> "Viewport":
        """Return the view of the whole maze, centred."""
        return cls(cells, area, medium.fitting_scale(cells, area),
                   medium=medium).panned(0, 0)

    @property
    def extent(self) -> Size:
        """The size of the whole maze in pixels."""
        return self.scale.whole(self.cells).size

    @property
    def view(self) -> Rect:
        """The visible rectangle, measured from the maze's top left corner."""
        return Rect(-self.origin[0], -self.origin[1], *self.area)

    @property
    def middle(self) -> Point:
        """The pixel in the middle of the area."""
        return self.area[0] // 2, self.area[1] // 2

    def pixel_of(self, place: Place) -> Point:
        """Return the pixel of the area that is at the middle of a cell."""
        x, y = self.scale.centre(place)
        return self.origin[0] + x, self.origin[1] + y

    def place_at(self, point: Point) -> Place:
        """Return the place in the maze that is under a pixel of the area."""
        return self.scale.place_at((
            point[0] - self.origin[0],
            point[1] - self.origin[1] - self.medium.pointer_rise))

    def resized(self, area: Size) -> "Viewport":
        """Return the viewport for an area of a new size.

        If the whole maze was in view, or now fits at the current zoom, it is
        fitted to the new area. Otherwise the zoom is kept.
        """
        fitted = Viewport.fitting(self.cells, area, self.medium)
        least = max(fitted.scale.magnification,
                    self.whole_scale().magnification)
        if self.scale.magnification <= least:
            return fitted
        return replace(self, area=area).panned(
            (area[0] - self.area[0]) // 2, (area[1] - self.area[1]) // 2)

    def panned(self, dx: int, dy: int) -> "Viewport":
        """Return a copy with the maze moved, but never out of view.

        The maze moves ``dx`` pixels to the right and ``dy`` pixels down.
        """
        width, height = self.extent
        x = self._kept_in_view(self.origin[0] + dx, width, self.area[0])
        y = self._kept_in_view(self.origin[1] + dy, height, self.area[1])
        return replace(self, origin=(x, y))

    def whole_scale(self) -> Scale:
        """Return the scale at which the whole maze is in view."""
        return self.medium.fitting_scale(self.cells, self.area)

    def _kept_in_view(self, start: int, extent: int, room: int) -> int:
        """Return where the maze may start along one axis.

        A maze that fits is centred. A larger maze may be panned only until a
        margin shows beyond its edge.
        """
        if extent + 2 * self.medium.tight_margin <= room:
            return (room - extent) // 2
        margin = self.medium.margin
        return max(room - extent - margin, min(start, margin))

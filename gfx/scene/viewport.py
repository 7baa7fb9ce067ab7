"""An immutable record of which part of the maze is in view, and how large."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from gfx.geometry import Point, Rect, Size
from gfx.scene.scale import Place, Scale

_SMALL_PITCH = 6


class Medium(NamedTuple):
    """The sizes that suit one kind of display: a window or a terminal.

    Attributes:
        scales: Every scale, from the smallest up.
        largest_fit: The largest pitch used when fitting a maze to the area.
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
    largest_fit: int
    margin: int
    tight_margin: int
    playable: int
    play_pitch: int
    ring: int
    pointer_rise: float = 0
    smooth: bool = True

    def fitting_scale(self, cells: Size, area: Size) -> Scale:
        """Return the largest scale at which a whole maze fits an area."""
        most = min(area[0] / cells[0], area[1] / cells[1])
        for scale in reversed(self.scales):
            if scale.magnification > most or scale.pitch > self.largest_fit:
                continue
            margins = 2 * self._margin_for(scale, area)
            width, height = scale.whole(cells).size
            if width + margins <= area[0] and height + margins <= area[1]:
                return scale
        return self.scales[0]

    def _margin_for(self, scale: Scale, area: Size) -> int:
        """Return the margin round a whole maze. It grows with the area."""
        if scale.pitch <= _SMALL_PITCH:
            return self.tight_margin
        if self.margin == 0:
            return 0
        return max(self.margin, min(area) // 25)


_OVERVIEWS = [Scale(4, block) for block in range(128, 2, -1)]
_CLOSER_VIEWS = [Scale(pitch) for pitch in range(2, 193)]
PIXELS = Medium(
    (*_OVERVIEWS, *_CLOSER_VIEWS), largest_fit=192, margin=28, tight_margin=8,
    playable=12, play_pitch=24, ring=15)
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

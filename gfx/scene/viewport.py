"""Which part of the maze is in view, and how large: a plain value."""

from bisect import bisect
from dataclasses import dataclass, replace
from typing import NamedTuple

from gfx.geometry import Point, Rect, Size
from gfx.scene.scale import Place, Scale

_SMALL_PITCH = 6
_ZOOM_STEP = 1.25


class Medium(NamedTuple):
    """The sizes that suit one kind of pixel.

    Attributes:
        scales: Every scale, from the smallest up.
        largest_fit: The largest pitch that a maze gets without being zoomed.
        margin: The least room around a maze.
        tight_margin: That around small cells, which would else be smaller.
        playable: The smallest pitch to play at.
        play_pitch: What play zooms to from a smaller one.
        ring: The side of the ring around a mark that is hard to see; 0 for no
            ring. A mark can be grabbed anywhere within it.
    """

    scales: tuple[Scale, ...]
    largest_fit: int
    margin: int
    tight_margin: int
    playable: int
    play_pitch: int
    ring: int

    def fitting_scale(self, cells: Size, area: Size) -> Scale:
        """Return the largest scale at which a whole maze fits an area.

        Args:
            cells: The maze's width and height.
            area: The pixels that there are for the maze.
        """
        most = min(room / side for side, room in zip(cells, area))
        end = bisect(self.scales, most, key=lambda scale: scale.magnification)
        for scale in reversed(self.scales[:end]):
            around = (max(self.margin, min(area) // 25 * bool(self.margin))
                      if scale.pitch > _SMALL_PITCH else self.tight_margin)
            if scale.pitch <= self.largest_fit and all(
                    scale.extent(side) + 2 * around <= room
                    for side, room in zip(cells, area)):
                return scale
        return self.scales[0]


PIXELS = Medium(
    (*(Scale(4, block) for block in range(128, 2, -1)),
     *map(Scale, range(2, 193))),
    largest_fit=192, margin=28, tight_margin=8, playable=12, play_pitch=24,
    ring=15)
"""A window's."""

BLOCKS = Medium(
    (*(Scale(1, block) for block in (*range(1024, 128, -64),
                                     *range(128, 0, -1))),
     *map(Scale, range(2, 17))),
    largest_fit=8, margin=0, tight_margin=0, playable=3, play_pitch=3, ring=0)
"""A terminal's half blocks. They are too few for an overview to have walls."""


@dataclass(frozen=True)
class Viewport:
    """A maze of ``cells`` in an ``area``, its corner at pixel ``origin``."""

    cells: Size
    area: Size
    scale: Scale
    origin: Point = (0, 0)
    medium: Medium = PIXELS

    @classmethod
    def fitting(cls, cells: Size, area: Size,
                medium: Medium = PIXELS) -> "Viewport":
        """Return the view of the whole maze, centred.

        Args:
            cells: The maze's width and height.
            area: The pixels that there are for the maze.
            medium: The kind of pixel.
        """
        return cls(cells, area, medium.fitting_scale(cells, area),
                   medium=medium).panned(0, 0)

    @property
    def extent(self) -> Size:
        """The size of the whole maze in pixels."""
        width, height = map(self.scale.extent, self.cells)
        return width, height

    @property
    def view(self) -> Rect:
        """The area, counted from the maze's top left corner."""
        return Rect(-self.origin[0], -self.origin[1], *self.area)

    @property
    def middle(self) -> Point:
        """The pixel in the middle of the area."""
        return self.area[0] // 2, self.area[1] // 2

    def pixel_of(self, place: Place) -> Point:
        """Return where in the area the middle of a cell is.

        Args:
            place: A cell, or a place between cells.
        """
        x, y = self.scale.centre(place)
        return self.origin[0] + x, self.origin[1] + y

    def place_at(self, point: Point) -> Place:
        """Return the place in the maze that is under a pixel of the area."""
        return self.scale.place_at((point[0] - self.origin[0],
                                    point[1] - self.origin[1]))

    def resized(self, area: Size) -> "Viewport":
        """Fit another area if the whole maze was in view; else keep zoom.

        Args:
            area: The pixels that there are for the maze.

        Returns:
            The new viewport.
        """
        fitted = Viewport.fitting(self.cells, area, self.medium)
        least = max(fitted.scale.magnification,
                    self._fitting_scale().magnification)
        if self.scale.magnification <= least:
            return fitted
        return replace(self, area=area).panned(
            (area[0] - self.area[0]) // 2, (area[1] - self.area[1]) // 2)

    def panned(self, dx: int, dy: int) -> "Viewport":
        """Move the maze by some pixels, but never out of view.

        Args:
            dx: Pixels to the right.
            dy: Pixels down.

        Returns:
            The new viewport.
        """
        x, y = map(self._kept_in_view,
                   (self.origin[0] + dx, self.origin[1] + dy),
                   self.extent, self.area)
        return replace(self, origin=(x, y))

    def rescaled(self, scale: Scale, about: Point) -> "Viewport":
        """Change the scale, keeping what is under a pixel in its place.

        Args:
            scale: The new scale.
            about: The pixel that stays.

        Returns:
            The new viewport.
        """
        factor = scale.magnification / self.scale.magnification
        x, y = (round(fixed - (fixed - start) * factor)
                for fixed, start in zip(about, self.origin))
        return replace(self, scale=scale, origin=(x, y)).panned(0, 0)

    def zoomed(self, inward: bool, about: Point) -> "Viewport":
        """Zoom by a step, no further out than the whole maze.

        Args:
            inward: True to zoom in, False to zoom out.
            about: The pixel that stays.

        Returns:
            The new viewport.
        """
        scales = self.medium.scales
        allowed = scales[scales.index(self._fitting_scale()):]
        wanted = self.scale.magnification * _ZOOM_STEP ** (1 if inward else -1)
        here = allowed.index(self.scale)
        choices = allowed[here + 1:] if inward else allowed[:here]
        return self.rescaled(
            min(choices, default=self.scale,
                key=lambda scale: abs(scale.magnification - wanted)), about)

    def following(self, place: Place) -> "Viewport":
        """Pan just enough to keep a cell in the middle third of the area.

        Args:
            place: A cell, or a place between cells.

        Returns:
            The new viewport.
        """
        dx, dy = (min(max(at, room // 3), room - room // 3) - at
                  for at, room in zip(self.pixel_of(place), self.area))
        return self.panned(dx, dy)

    def _fitting_scale(self) -> Scale:
        """Return the scale at which the whole maze is in view."""
        return self.medium.fitting_scale(self.cells, self.area)

    def _kept_in_view(self, start: int, extent: int, room: int) -> int:
        """Centre a side that fits; let a longer one show a margin at most."""
        if extent + 2 * self.medium.tight_margin <= room:
            return (room - extent) // 2
        margin = self.medium.margin
        return max(room - extent - margin, min(start, margin))

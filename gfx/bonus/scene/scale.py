"""The further sizes at which a maze is drawn, and places between its cells."""

from dataclasses import dataclass

from gfx.geometry import Point
from gfx.scene import scale as plain

Place = tuple[float, float]
"""A cell, or a place between cells."""


@dataclass(frozen=True)
class Scale(plain.Scale):
    """A zoom level. An export may also set the share of the walls."""

    wall_percent: int | None = None

    @classmethod
    def like(cls, scale: plain.Scale) -> "Scale":
        """Return the zoom level that equals a scale of the plain window."""
        return cls(scale.pitch, scale.block)

    @property
    def wall(self) -> int:
        """The thickness of a wall in pixels, or 0 if the pitch is 1."""
        if self.wall_percent:
            wall = max(1, round(self.pitch * self.wall_percent / 100))
        else:
            wall = super().wall
        return min(self.pitch - 1, wall)

    @property
    def magnification(self) -> float:
        """The number of pixels per cell of the maze."""
        return self.pitch / self.block

    def corner(self, place: Place) -> Point:
        """Return the top left pixel inside a cell."""
        x, y = place
        if self.block > 1:
            x, y = x // self.block, y // self.block
        return (round(x * self.pitch) + self.wall,
                round(y * self.pitch) + self.wall)

    def centre(self, place: Place) -> Point:
        """Return the pixel in the middle of a cell."""
        x, y = self.corner(place)
        half = (self.pitch - self.wall) // 2
        return x + half, y + half

    def place_at(self, point: tuple[float, float]) -> Place:
        """Return the place under a pixel, which may be outside the maze."""
        x, y = ((at + 0.5 - self.wall / 2) / self.magnification - 0.5
                for at in point)
        return x, y

"""A rectangle on a page, and how it is shared out."""

from typing import NamedTuple


class Area(NamedTuple):
    """A part of a page, in points from the page's bottom left corner."""

    left: float
    bottom: float
    width: float
    height: float

    @property
    def middle(self) -> float:
        """The x coordinate halfway across."""
        return self.left + self.width / 2

    @property
    def top(self) -> float:
        """The y coordinate of the upper edge."""
        return self.bottom + self.height

    def without(self, top: float = 0, bottom: float = 0) -> "Area":
        """Return this area with strips cut off its top and its bottom."""
        return self._replace(bottom=self.bottom + bottom,
                             height=self.height - top - bottom)

    def narrowed(self, by: float) -> "Area":
        """Return this area with a strip cut off either side."""
        return self._replace(left=self.left + by, width=self.width - 2 * by)

    def split(self, count: int, columns: int, gap: float) -> list["Area"]:
        """Cut this area into equal parts, in reading order."""
        rows = -(-count // columns)
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return [Area(self.left + place % columns * across,
                     self.top + gap - (place // columns + 1) * down,
                     across - gap, down - gap) for place in range(count)]

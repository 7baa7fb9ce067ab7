"""Points, sizes and rectangles, in pixels."""

from typing import NamedTuple

Size = tuple[int, int]
Point = tuple[int, int]


class Rect(NamedTuple):
    """A rectangle of pixels."""

    left: int
    top: int
    width: int
    height: int

    @property
    def size(self) -> Size:
        """The width and the height."""
        return self.width, self.height

    @property
    def middle(self) -> Point:
        """The pixel in the middle."""
        return self.left + self.width // 2, self.top + self.height // 2

    def moved(self, dx: int, dy: int) -> "Rect":
        """Return this rectangle, moved to the right and down."""
        return Rect(self.left + dx, self.top + dy, self.width, self.height)

    def inset(self, border: int) -> "Rect":
        """Return this rectangle with a border taken off every side.

        A negative border makes the rectangle larger.
        """
        return Rect(self.left + border, self.top + border,
                    self.width - 2 * border, self.height - 2 * border)

    def within(self, other: "Rect") -> "Rect":
        """Return the overlap with another rectangle, which may be empty."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right = min(self.left + self.width, other.left + other.width)
        bottom = min(self.top + self.height, other.top + other.height)
        return Rect(left, top, max(0, right - left), max(0, bottom - top))

    def covers(self, other: "Rect") -> bool:
        """Return whether the other rectangle lies entirely inside this one."""
        return other.within(self) == other

    def frame_in(self, outer: "Rect") -> list["Rect"]:
        """Return the four strips between this rectangle and an outer one."""
        right, bottom = self.left + self.width, self.top + self.height
        return [
            outer._replace(height=self.top - outer.top),
            outer._replace(top=bottom,
                           height=outer.top + outer.height - bottom),
            self._replace(left=outer.left, width=self.left - outer.left),
            self._replace(left=right, width=outer.left + outer.width - right),
        ]

    def centred(self, width: int, height: int) -> "Rect":
        """Return a rectangle of the given size with the same centre."""
        return Rect(self.left + (self.width - width) // 2,
                    self.top + (self.height - height) // 2, width, height)

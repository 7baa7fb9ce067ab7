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

    def inset(self, border: int) -> "Rect":
        """Return what is left inside a border so many pixels thick.

        Args:
            border: Its thickness; below 0, the rectangle grows.
        """
        return Rect(self.left + border, self.top + border,
                    self.width - 2 * border, self.height - 2 * border)

    def within(self, other: "Rect") -> "Rect":
        """Return the part that lies in another rectangle; it may be empty.

        Args:
            other: The other rectangle.
        """
        left, top = max(self.left, other.left), max(self.top, other.top)
        right = min(self.left + self.width, other.left + other.width)
        bottom = min(self.top + self.height, other.top + other.height)
        return Rect(left, top, max(0, right - left), max(0, bottom - top))

    def covers(self, other: "Rect") -> bool:
        """Tell whether all of another rectangle lies in this one.

        Args:
            other: The other rectangle.

        Returns:
            Whether it does.
        """
        return other.within(self) == other

    def frame_in(self, outer: "Rect") -> list["Rect"]:
        """Return the four rectangles between this one and one around it.

        Args:
            outer: The one around it.
        """
        right, bottom = self.left + self.width, self.top + self.height
        return [
            outer._replace(height=self.top - outer.top),
            outer._replace(top=bottom,
                           height=outer.top + outer.height - bottom),
            self._replace(left=outer.left, width=self.left - outer.left),
            self._replace(left=right, width=outer.left + outer.width - right),
        ]

    def centred(self, width: int, height: int) -> "Rect":
        """Return a rectangle of that size with the same centre.

        Args:
            width: The new width.
            height: The new height.
        """
        return Rect(self.left + (self.width - width) // 2,
                    self.top + (self.height - height) // 2, width, height)

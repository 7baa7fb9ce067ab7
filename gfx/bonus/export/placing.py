"""Where the pictures at a printed maze's ends stand, and how large they are.

Each picture has a list of places, from the best to the worst. It gets the
first one at which it covers no wall, no arrow and no other picture.
"""

from cmath import rect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from math import ceil, hypot, radians
from typing import NamedTuple

from gfx.bonus.export.gaps import in_maze
from gfx.bonus.export.shapes import Disc, PlacedClipart, Polygon, Shape
from mazegen import Cell, Maze

_SPACE = 0.3
"""The space around a picture, in units."""

_TURNS = 0, 25, -25, 45, -45, 70, -70, 90, -90
"""Where a picture may stand, in degrees away from its arrow's line."""

_DISTANCES = 0.05, 0.2, 0.45
"""How far a picture may stand from its arrow, as shares of its side."""

_SHRINKING = 0.88


class Box(NamedTuple):
    """A rectangle that holds a shape, in units."""

    left: float
    top: float
    right: float
    bottom: float

    def grown(self, by: float) -> "Box":
        """Return this box with a margin all round."""
        return Box(self.left - by, self.top - by, self.right + by,
                   self.bottom + by)

    def overlaps(self, other: "Box") -> bool:
        """Tell whether two boxes share any area."""
        return (self.left < other.right and other.left < self.right
                and self.top < other.bottom and other.top < self.bottom)

    def frame(self) -> Iterator[complex]:
        """Yield points all round the box, at most half a unit apart."""
        corners = [complex(self.left, self.top), complex(self.right, self.top),
                   complex(self.right, self.bottom),
                   complex(self.left, self.bottom)]
        for start, end in zip(corners, corners[1:] + corners[:1]):
            steps = ceil(2 * abs(end - start))
            for step in range(steps):
                yield start + (end - start) * step / steps


class Wish(NamedTuple):
    """A picture that needs a place.

    Attributes:
        cell: The cell of its end.
        in_cell: The picture in that cell, where it always fits.
        tip: The outer end of its arrow.
        outward: The direction from the maze to that point.
        side: The longer side that it should have; 0 if there is no arrow.
    """

    cell: Cell
    in_cell: PlacedClipart
    tip: complex = 0
    outward: complex = 0
    side: float = 0


def box_of(sign: Shape) -> Box:
    """Return the box of an arrow, a mark or a picture."""
    match sign:
        case Polygon():
            xs, ys = zip(*sign.points)
            return Box(min(xs), min(ys), max(xs), max(ys))
        case Disc(_, _, x, y, radius):
            return Box(x, y, x, y).grown(radius)
        case PlacedClipart(_, _, x, y, _):
            width, height = sign.size
            return Box(x - width / 2, y - height / 2, x + width / 2,
                       y + height / 2)
    raise TypeError(f"{sign.name} is not a sign")


def side_within(radius: float, proportions: tuple[float, float]) -> float:
    """Return the longer side of a picture whose corners lie on a circle."""
    return 2 * radius / hypot(*proportions)


def place(maze: Maze, wishes: Sequence[Wish], arrows: Sequence[Shape],
          wall: float) -> list[PlacedClipart]:
    """Return the pictures, each at the best place that leaves all in sight."""
    @cache
    def is_free(wish: Wish, picture: PlacedClipart) -> bool:
        if picture == wish.in_cell:
            return True
        box = box_of(picture)
        if any(box.overlaps(box_of(arrow).grown(_SPACE / 2))
               for arrow in arrows):
            return False
        frame = box.grown(wall / 2 + _SPACE).frame()
        return not any(in_maze(maze, wish.cell, frame))

    chosen = [next(picture for picture in _places(wish)
                   if is_free(wish, picture)) for wish in wishes]
    if _are_apart(chosen):
        return chosen
    # The ends are close together, so both pictures have to give way. If no
    # pair will do, the last one remains, which has each in its own cell.
    pairs = sorted(product(*(enumerate(_places(wish)) for wish in wishes)),
                   key=lambda pair: max(rank for rank, _ in pair))
    for pair in pairs:
        chosen = [picture for _, picture in pair]
        if _are_apart(chosen) and all(map(is_free, wishes, chosen)):
            break
    return chosen


def _places(wish: Wish) -> Iterator[PlacedClipart]:
    """Yield the places next to an arrow, ever smaller, and then the cell."""
    side = wish.side
    while side > wish.in_cell.side:
        picture = wish.in_cell._replace(side=side)
        width, height = picture.size
        for space in (_SPACE + side * share for share in _DISTANCES):
            for turn in _TURNS:
                way = wish.outward * rect(1, radians(turn))
                # It moves that way until one of its edges has passed the tip.
                at = wish.tip + way / max(abs(way.real) / (width / 2 + space),
                                          abs(way.imag) / (height / 2 + space))
                yield picture._replace(x=at.real, y=at.imag)
        side *= _SHRINKING
    yield wish.in_cell


def _are_apart(pictures: Sequence[PlacedClipart]) -> bool:
    """Tell whether there is some space between all the pictures."""
    return not any(box_of(first).grown(_SPACE).overlaps(box_of(second))
                   for first, second in combinations(pictures, 2))

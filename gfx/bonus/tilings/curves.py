"""Lines made of straight pieces and arcs, whose points are complex numbers."""

from cmath import phase, rect
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise, repeat
from math import ceil, cos, sin, sqrt
from typing import NamedTuple

Segment = tuple[complex, complex]

_MOST_TURN = 0.08


class Curve(NamedTuple):
    """A line through some points.

    Attributes:
        points: The points, in order.
        turns: For each piece between two points, the angle by which it bends
            clockwise. It is empty if all the pieces are straight.
    """

    points: Sequence[complex]
    turns: Sequence[float] = ()

    def pieces(self) -> Iterator[tuple[complex, complex, float]]:
        """Return the start, the end and the turn of each piece."""
        return zip(self.points, self.points[1:], self.turns or repeat(0.0))

    def flattened(self, error: float = 0) -> Sequence[complex]:
        """Return points whose straight connections follow the curve.

        They may stray from it by ``error``, if that takes fewer points.
        """
        if not self.turns:
            return self.points
        points = [self.points[0]]
        for start, end, turn in self.pieces():
            if not turn:
                points.append(end)
                continue
            parts = ceil(abs(turn) / _MOST_TURN)
            if error:
                # A chord strays from its arc by its length times its turn / 8.
                stray = abs(end - start) * abs(turn) / 8
                parts = min(parts, ceil(sqrt(stray / error)))
            points += (along(start, end, turn, part / parts)
                       for part in range(1, parts))
            points.append(end)
        return points


def along(start: complex, end: complex, turn: float, share: float) -> complex:
    """Return the point that lies a share of the way along one piece."""
    return start + _part_of(end - start, turn, share)


def _part_of(piece: complex, turn: float, share: float) -> complex:
    """Return the offset from a piece's start to a share of the way along."""
    length = sin(share * turn / 2) / sin(turn / 2) if turn else share
    return piece * rect(length, (share - 1) * turn / 2)


def joined(segments: Iterable[Segment]) -> list[list[complex]]:
    """Join segments that share an end into as few lines as possible."""
    closed, line_ending_at = [], dict[complex, list[complex]]()
    for start, end in segments:
        first = line_ending_at.pop(start, None)
        second = line_ending_at.pop(end, None)
        # The shorter line is added to the longer one, which is quicker.
        if not first or second and len(first) < len(second):
            first, second, start, end = second or [end], first, end, start
        if first[-1] != start:
            first.reverse()
        if not second:
            first.append(end)
        elif first is second:
            closed.append([*first, end])
            continue
        else:
            first += second if second[0] == end else second[::-1]
        line_ending_at[first[0]] = line_ending_at[first[-1]] = first
    return closed + [line for end, line in line_ending_at.items()
                     if end == line[0]]


def rounded(curves: Sequence[Curve], radius: float,
            sharp: Collection[complex] = ()) -> list[Curve]:
    """Replace each corner with an arc, unless lines meet there or it is sharp.

    The radius is smaller where the pieces beside a corner are short, and at an
    acute corner, whose arc would otherwise stray far from it.
    """
    uses = Counter(chain.from_iterable(curve.points for curve in curves))
    result = []
    for curve in curves:
        points, turns, taken = [curve.points[0]], [], 0.0
        pieces = list(curve.pieces())
        for (start, corner, before), (_, end, after) in pairwise(pieces):
            may_round = uses[corner] == 1 and corner not in sharp
            left, right, to_start, to_end, turn = _arc(
                corner - start, before, end - corner, after,
                radius if may_round else 0)
            points.append(start + to_start)
            turns.append(before * (1 - taken - left))
            if right:
                points.append(corner + to_end)
                turns.append(turn)
            taken = right
        points.append(curve.points[-1])
        turns.append(pieces[-1][2] * (1 - taken))
        result.append(Curve(points, turns))
    return result


# A lattice has only a few kinds of corner, so each is worked out once.
@lru_cache(maxsize=256)
def _arc(inward: complex, before: float, outward: complex, after: float,
         radius: float) -> tuple[float, float, complex, complex, float]:
    """Round the corner between two pieces, given each one's offset and turn.

    Returns:
        The share of each piece that the arc replaces, which is 0 if the corner
        stays; the offset from each piece's start to the point where the arc
        meets it; and the arc's own turn.
    """
    angle = phase(outward / inward) - (before + after) / 2
    if not radius or abs(angle) <= 0.01:
        return 0, 0, inward, 0, 0
    cut = min(radius * sin(abs(angle)) / (1 + abs(cos(angle))),
              abs(inward) / 2, abs(outward) / 2)
    left, right = cut / abs(inward), cut / abs(outward)
    return (left, right, _part_of(inward, before, 1 - left),
            _part_of(outward, after, right),
            angle + before * left + after * right)

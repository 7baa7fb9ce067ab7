"""Finding a maze in a picture, inside its margins, frames and headings."""

import re
from collections.abc import Iterator
from operator import add, ne
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

Box = tuple[int, int, int, int]
_MOST_LAYERS = 10


def layers(grey: "Image") -> Iterator[tuple[Box, bool]]:
    """Yield each box that may hold the maze, and whether its walls are light.

    Margins, frames and headings are peeled off, one layer at a time. A layer
    has the colour of its top left corner.
    """
    box: Box = 0, 0, grey.width, grey.height
    is_blur = False
    for depth in range(_MOST_LAYERS):
        part = grey.crop(box)
        used = [level for level, count in enumerate(part.histogram()) if count]
        if min(part.size) < 3 or used[-1] - used[0] < 24:
            return
        corner = part.crop((0, 0, 1, 1)).tobytes()[0]
        least = max(corner - used[0], used[-1] - corner) / 4
        ink = part.point([abs(level - corner) > least for level in range(256)])
        is_light = corner - used[0] < used[-1] - corner
        inner = within(box, ink.getbbox() or (0, 0, *ink.size))
        goes_round = all(map(ne, box, inner))
        # The walls are either the next layer, or this layer itself.
        # If most of the edge is ink, then the corner is a gap in a wall.
        if goes_round or depth == 0 and _share_of_edge(ink) > 0.5:
            yield inner, is_light
        if not is_blur:
            yield box, not is_light
        main = within(box, _largest(ink) or (0, 0, ink.width, ink.height))
        is_blur = main == box or is_blur and not all(map(ne, box, main))
        if is_blur:  # Step over what may be the blurred edge of a layer.
            main = within(box, (1, 1, ink.width - 1, ink.height - 1))
        elif main != inner or not goes_round:
            yield main, is_light
        box = main


def _share_of_edge(ink: "Image") -> float:
    """Return the share of the outermost pixels that are ink."""
    width, height = ink.size
    sides = ((0, 0, width, 1), (0, height - 1, width, height),
             (0, 0, 1, height), (width - 1, 0, width, height))
    edge = b"".join(ink.crop(side).tobytes() for side in sides)
    return edge.count(1) / len(edge)


def _largest(ink: "Image") -> Box | None:
    """Return the box of the main drawing, which blank strips set apart."""
    box: Box = 0, 0, ink.width, ink.height
    for axis in 1, 0, 1:
        strips = list(map(bytes, ink.crop(box).getprojection()))
        if not any(0 in each.strip(b"\0") for each in strips):
            break
        runs = sorted((len(run[0]), run.span())
                      for run in re.finditer(b"\1+", strips[axis]))
        if runs[1:] and runs[-2][0] > 0.8 * runs[-1][0]:
            # No drawing is clearly the main one.
            everything: Box | None = ink.getbbox()
            return everything
        edges = list(box)
        edges[axis::2] = (box[axis] + at for at in runs[-1][1])
        box = edges[0], edges[1], edges[2], edges[3]
    tight = ink.crop(box).getbbox()
    return tight and within(box, tight)


def within(outer: Box, inner: Box) -> Box:
    """Return where a box lies that was measured inside another box."""
    left, top, right, bottom = map(add, inner, outer[:2] * 2)
    return left, top, right, bottom


def is_corner_of(part: Box, whole: Box) -> bool:
    """Tell whether a box has two sides of another, but is clearly smaller."""
    distances = sorted(abs(one - other) for one, other in zip(part, whole))
    return distances[1] == 0 and distances[-1] > 3


def is_frame(walls: "Image") -> bool:
    """Tell whether an outer wall touches nothing that is drawn inside it."""
    floor = walls.point([1] + [0] * 255)
    left, top, right, bottom = _largest(floor) or (0, 0, 0, 0)
    if not (0 < left < right - 2 < walls.width - 2
            and 0 < top < bottom - 2 < walls.height - 2):
        return False
    inside = walls.crop((left, top, right, bottom))
    for blur in 0, 1:
        width, height = inside.width - blur, inside.height - blur
        box = inside.crop((blur, blur, width, height)).getbbox()
        if box and min(*box[:2], width - blur - box[2],
                       height - blur - box[3]) > 0:
            return True
    return False

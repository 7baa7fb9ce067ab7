"""Laying out a maze of another tiling than squares: its mask and pattern."""

from collections.abc import Iterator
from itertools import compress, count

from mazegen.bonus import planes
from mazegen.bonus.graphs import graph_search
from mazegen.bonus.masks import fitting
from mazegen.bonus.masks.bitmap import to_plane
from mazegen.bonus.masks.regions import BEYOND_EDGE, IN_HOLE
from mazegen.bonus.parameters.parameters import End, Mask, Pattern
from mazegen.bonus.parameters.plan import Plan
from mazegen.bonus.patterns.placing import left_out_note, place_any
from mazegen.bonus.tilings import end_cells
from mazegen.bonus.tilings.tiling import Tiling
from mazegen.errors import MazeError

# In a lattice of triangles, a row is the square root of 3 columns high.
_ROW_TO_COLUMN = 97, 56


def lay_out(tiling: Tiling, wanted_ends: tuple[End, End],
            outline: Mask | None, picture: Pattern | None,
            perfect: bool) -> Plan:
    """Work out which cells a maze may use, or raise ``MazeError``."""
    outside, notes = None, list[str]()
    if outline:
        outside, said = _fit(tiling, outline)
        notes += said
    elif tiling.width == 1 and len(next(_pieces(
            tiling, b"\1" * tiling.size))) < tiling.size:
        raise MazeError("these cells do not all touch: make the maze wider",
                        "width")
    free = bytearray((outside or bytes(tiling.size)).translate(planes.IS_ZERO))
    ends = end_cells.placed(tiling, wanted_ends, bytes(free), notes)
    placement = None
    if picture and tiling.takes_patterns:
        keep_open = [end for end in ends if not isinstance(end, str)]
        if not perfect:
            keep_open.append(tiling.middle())
        placement = place_any(picture, tiling.width, tiling.height, keep_open,
                              outside)
        if placement:
            placement.close_in(free, tiling.width)
        else:
            notes.append(left_out_note(picture, bool(outside)))
    return Plan(bytes(free), placement, ends, notes, outside)


def _fit(tiling: Tiling, outline: Mask) -> fitting.FittedMask:
    """Keep the largest piece of the cells whose centres lie in a mask."""
    width, height = tiling.width, tiling.height
    if not tiling.hexagon_rows or (len(outline[0]), len(outline)) == (
            width, height) and not isinstance(outline, str):
        inside = fitting.drawn(outline, width, height)
    else:
        columns = 1 + max(tiling.column((width - 1, y)) for y in (0, 1))
        picture = (_regular(tiling, outline, columns)
                   if outline in ("hexagon", "triangle")
                   else fitting.drawn(outline, columns, height,
                                      _ROW_TO_COLUMN))
        inside = bytes(picture[cell[1] * columns + tiling.column(cell)]
                       for cell in tiling.cells)
    pieces = list(_pieces(tiling, inside))
    kept = max(pieces, key=len, default=[])
    notes = fitting.notes_on_pieces(outline, len(pieces), len(kept), width,
                                    height)
    outside = bytearray([IN_HOLE]) * tiling.size
    for cell in kept:
        outside[cell] = 0
    sides = len(tiling.corners((0, 0)))
    for piece in _pieces(tiling, bytes(outside)):
        if any(0 in tiling.steps[cell][:sides] for cell in piece):
            for cell in piece:
                outside[cell] = BEYOND_EDGE
    return fitting.FittedMask(bytes(outside), notes)


def _regular(tiling: Tiling, shape: Mask, columns: int) -> bytes:
    """Draw the largest hexagon or triangle that follows the lattice."""
    for count_of_rows in range(tiling.height, 1, -1):
        rows = range(count_of_rows)
        if shape == "triangle":
            reach = list(rows)
        elif count_of_rows % 2 == (tiling.hexagon_rows or 0) % 2:
            reach = [len(rows) // 2 + min(y, rows[-1] - y) for y in rows]
        else:
            continue
        widest, spare = max(reach), tiling.height - len(rows)
        # The shape must start at a cell whose column and row add up evenly.
        places = [(abs(2 * x + 1 - columns) + abs(2 * top - spare), x, top)
                  for top in {spare // 2, min(spare, spare // 2 + 1)}
                  for x in range(widest, columns - widest)
                  if (x - reach[0] + top) % 2 == 0]
        if places:
            _, x, top = min(places)
            picture = to_plane((
                ("." * (x - half)).ljust(x + half + 1, "#").ljust(columns)
                for half in reach), "#")
            return bytes(top * columns) + picture + bytes(spare * columns)
    return bytes(columns * tiling.height)


def _pieces(tiling: Tiling, chosen: bytes) -> Iterator[list[int]]:
    """Yield each group of chosen cells that touch one another."""
    ways = tiling.ways(tiling.outer_walls(chosen))
    marks = graph_search.new_marks(tiling.size)
    for start in compress(count(), chosen):
        if not marks[start]:
            marks[start] = graph_search.START_STEP
            yield [cell for layer in graph_search.layers(ways, [start], marks)
                   for cell in layer]

import random

import pytest

from mazegen.bonus import planes
from mazegen.bonus.graphs.wall_planes import across
from mazegen.walls import SIDES


@pytest.mark.parametrize("size", [0, 1, 2**17, 2**17 + 1, 300_000])
def test_translating_in_pieces_equals_translating_at_once(size):
    plane = random.Random(size).randbytes(size)
    lookup = bytes(reversed(range(256)))
    assert planes.translated(plane, lookup) == plane.translate(lookup)


@pytest.mark.parametrize("width, height", [(1, 1), (1, 4), (4, 1), (3, 5)])
@pytest.mark.parametrize("side", SIDES, ids=lambda side: side.name)
def test_across_gives_each_cell_its_neighbours_value(width, height, side):
    values = {(x, y): y * width + x
              for y in range(height) for x in range(width)}
    assert list(across(bytes(values.values()), width, side, 99)) == [
        values.get((x + side.dx, y + side.dy), 99) for x, y in values]

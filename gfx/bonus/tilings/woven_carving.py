"""The generation of a weave on screen: corridors that grow through the rock.

A weave's corridors have walls of their own, so a cell looks different after
each of its passages is opened.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from weakref import WeakKeyDictionary

from PIL import Image

from gfx.bonus.scene.palette import Tile
from gfx.bonus.tilings import woven
from gfx.bonus.tilings.outline import Outline
from gfx.bonus.tilings.pen import IS_NOT_0, Ink
from gfx.bonus.tilings.sheet import Sheet
from mazegen.bonus.graphs.graph_search import Edge
from mazegen.walls import CLOSED

_MOST_CELLS = 20_000
"""More cells than this take too long to draw whenever the view moves."""


class WovenCarving:
    """Paints a weave as it is at any moment of its generation."""

    def __init__(self, outline: Outline, passages: Sequence[Edge], batch: int,
                 fresh: int) -> None:
        """Keep the passages, which are in the order of their carving.

        Each moment opens ``batch`` passages. A cell that has been dug out
        stays highlighted for ``fresh`` more moments.
        """
        self._tiling, self._fresh = outline.tiling, fresh
        self._passages, self._batch = passages, batch
        # This has the last picture of each sheet, and the moment it shows.
        self._drawn = WeakKeyDictionary[Sheet, tuple[Image.Image, int]]()

    @cached_property
    def _touching(self) -> dict[int, list[int]]:
        """For each cell, the numbers of the passages that touch it."""
        touching = defaultdict[int, list[int]](list)
        for number, passage in enumerate(self._passages):
            for cell in self._cells_of(passage):
                touching[cell].append(number)
        return touching

    @staticmethod
    def suits(sheet: Sheet) -> bool:
        """Tell whether a sheet's cells are large and few enough for this."""
        return (woven.has_room(sheet.pen.scale) and not sheet.pen.is_overview
                and len(sheet.cells) <= _MOST_CELLS)

    def paint(self, now: int, sheet: Sheet) -> None:
        """Paint the rock, and the corridors that there are at some moment."""
        scale, rect = sheet.pen.scale, sheet.pen.rect
        cells = self._touching.keys() & sheet.cells
        if sheet in self._drawn:
            image, before = self._drawn[sheet]
            cells &= self._changing(min(before, now), max(before, now))
        else:
            image = Image.new("L", rect.size)
        for cell in cells:
            picture = _picture(*self._look(cell, now), scale.pitch, scale.wall)
            image.paste(picture, woven.corner_of(self._tiling.cells[cell],
                                                 scale, rect))
        self._drawn[sheet] = image, now
        sheet.wall_tile = Tile.CORRIDOR  # This hides the finished walls.
        sheet.inks.append(Ink(image, image.point(IS_NOT_0, "1"), rect[:2]))

    def _cells_of(self, passage: Edge) -> Sequence[int]:
        """Return a passage's two cells, and any cell that it leads under."""
        first, second = passage
        if second - first in self._tiling.steps[first][:4]:
            return passage
        return first, (first + second) // 2, second

    def _changing(self, earlier: int, later: int) -> set[int]:
        """Return the cells that may look different at two moments."""
        start = max(0, earlier - self._fresh - 1) * self._batch
        return {cell for passage in self._passages[start:later * self._batch]
                for cell in self._cells_of(passage)}

    def _look(self, cell: int, now: int) -> tuple[int, int, bool]:
        """Return a cell's walls below and on top, and whether it is fresh."""
        below = top = CLOSED
        numbers, steps = self._touching[cell], self._tiling.steps[cell]
        for number in numbers:
            if number >= now * self._batch:
                break
            passage = self._passages[number]
            for other in passage:
                if other == cell:
                    continue
                # Sides 4 to 7 point the same ways as sides 0 to 3.
                side = 1 << steps.index(other - cell) % 4
                if cell in passage:
                    top &= ~side
                else:
                    below &= ~side
        age = now - (numbers[0] // self._batch + 1)
        return below, top, 0 <= age <= self._fresh


@lru_cache(maxsize=128)
def _picture(below: int, top: int, is_fresh: bool, pitch: int,
             wall: int) -> Image.Image:
    """Return the tiles of a cell that has up to two corridors in the rock."""
    corridors = [closed for closed in (below, top) if closed != CLOSED]
    floor = Tile.FRONT if is_fresh else Tile.CORRIDOR
    return woven.draw_cell(corridors, pitch, wall,
                           (Tile.ROCK, Tile.WALL, floor))

"""Reading one box of a picture: its walls, its floor and its two ends."""

from operator import mul, sub
from typing import TYPE_CHECKING, NamedTuple

from mazegen.readers import outlines, spots
from mazegen.readers.cells import alternates, gaps
from mazegen.readers.lattice import Lattice, matches, tiles_on
from mazegen.readers.likeness import has_outer_corridor, looks_like_a_maze
from mazegen.readers.margins import Box, is_frame, within
from mazegen.readers.tiles import Tiles

if TYPE_CHECKING:
    from PIL.Image import Image


class Reading(NamedTuple):
    """The tiles that a box shows, and whether its pixels leave no doubt."""

    tiles: Tiles
    is_clear: bool


class View:
    """One box of a picture, seen as walls, floor and coloured marks."""

    def __init__(self, grey: "Image", indexed: "Image | None", box: Box,
                 is_light: bool) -> None:
        """Measure the box. ``indexed`` is the picture with a palette."""
        self.picture, self.box, self.is_light = grey, box, is_light
        self.grey, self.indexed = grey.crop(box), indexed and indexed.crop(box)
        histogram = self.grey.histogram()
        self.shades = sum(map(bool, histogram))
        self.is_crisp = self.shades < 8
        self.is_window = is_light and (
            grey.getpixel((0, 0)) == outlines.WINDOW_GREY)
        self.dark, self.light = _two_levels(histogram)
        self.marks: Image | None = None
        self.unmarked = self.walls(0.3)
        self.hues = self.colours(spots.COLOURFUL)
        if self.hues:
            self.marks = self.hues.point([0] + [255] * 255)
            self.dark, self.light = _two_levels(list(map(
                sub, histogram, self.grey.histogram(self.marks))))

    def walls(self, share: float) -> "Image":
        """Return the pixels that are this far from the floor's level."""
        image = self.grey.point([255 * (
            (level - self.dark if self.is_light else self.light - level)
            > share * (self.light - self.dark)) for level in range(256)])
        if self.marks:
            image.paste(0, mask=self.marks)
        return image

    def colours(self, least: int) -> "Image | None":
        """Return the hues of the marks, if there are any."""
        found = self.indexed and spots.hues(self.indexed, self.unmarked,
                                            self.is_light, least)
        return found if found and found.getbbox() else None

    def reading(self) -> Reading | None:
        """Return the first clear reading, or else the first doubtful one."""
        doubtful = None
        for share, fainter in (0.5, 0.3), (0.3, 0.18):
            walls = self.walls(share)
            tight = walls.getbbox() or (0, 0, 0, 0)
            walls = walls.crop(tight)
            if self.light - self.dark < 24 or min(walls.size) < 3:
                break
            if (framed := is_frame(walls)) and not self.hues:
                break
            for lattice, rows in matches(walls, self.is_crisp):
                ends = self._ends(self.hues, tight, lattice) or self._ends(
                    self.hues and self.colours(spots.VIVID), tight, lattice)
                is_ours = bool(self.box[0] + tight[0] and lattice.thickness
                               ) and outlines.has_our_marks(ends)
                # Only our own mazes may have a corridor all round.
                if (framed or is_ours and has_outer_corridor(rows)) and not (
                        is_ours and (len(rows) < 8 or self.is_window)):
                    return doubtful
                maze = outlines.closed(
                    rows, ends, self.is_crisp) if is_ours else rows
                if not (maze if is_ours else _stand_in_cells(ends, rows)
                        and looks_like_a_maze(rows, lattice, self.is_crisp)):
                    continue
                entry, exit = [places[:1] for _, places in ends] or ([], [])
                tiles = Tiles(maze, entry, exit)
                if is_ours and self.is_window:
                    tiles = outlines.padded(tiles, within(self.box, tight),
                                            self.picture.size, lattice.pitch)
                # Faint lines must not be lost, so a keener look has to agree.
                more = self.walls(fainter).crop(tight)
                is_blurred = self.shades >= (64 if is_ours and (
                    self.is_window or not self.is_light) else 8)
                if self.hues and is_blurred:
                    spots.uncover(more, self.grey.crop(tight), self.unmarked
                                  .crop(tight), self.hues.crop(tight),
                                  lattice, ends)
                again = rows if more == walls else tiles_on(more, lattice)
                if (again == rows or again and is_ours
                        and outlines.closed(again, ends, True) == maze) and (
                        self._are_clear(ends, tight, lattice, rows)
                        if is_blurred else ends or not self._has_two_specks(
                            lattice)):
                    return Reading(tiles, True)
                doubtful = doubtful or Reading(tiles, False)
        return doubtful

    def _ends(self, hues: "Image | None", tight: Box,
              lattice: Lattice) -> spots.Ends:
        """Return the two spots among some hues, if there are two."""
        return spots.ends(hues.crop(tight), lattice) if hues else []

    def _has_two_specks(self, lattice: Lattice) -> bool:
        """Tell whether there are just two hues, each smaller than a cell."""
        counts = self.hues.histogram()[1:] if self.hues else []
        return sum(0 < count < lattice.pitch**2 for count in counts) == 2

    def _are_clear(self, ends: spots.Ends, tight: Box, lattice: Lattice,
                   rows: list[bytes]) -> bool:
        """Tell whether blur has neither hidden a spot nor made one up.

        JPEG smears colours, but keeps brightness, so brightness must agree.
        """
        odd = spots.odd_tiles(self.grey.crop(tight), lattice, rows,
                              (self.light - self.dark) / 6)
        marked = {tile for _, tiles in ends for tile in tiles}
        if 0 < len(odd - marked) <= 4 and len(odd | marked) > 1:
            return False
        corridor = lattice.pitch * (1 - lattice.thickness)
        if not ends:  # In narrow corridors, a spot may be blurred away.
            return corridor >= 7 or not (odd or self.hues)
        if corridor < 3.5 or ends[0][0] not in spots.ENTRY_HUES and any(
                abs(hue - spots.MAGENTA) == 1 for hue, _ in ends):
            return False  # The hue that tells the entry may have changed.
        return all(tiles[0] in odd for _, tiles in ends) or ends == self._ends(
            self.colours(spots.VIVID), tight, lattice)


def _stand_in_cells(ends: spots.Ends, rows: list[bytes]) -> bool:
    """Tell whether spots are in cells or gaps. In a negative, they are not."""
    return not ends or not alternates(rows) or all(
        x % 2 and y % 2 or (x, y) in gaps(rows) for _, ((x, y), *_) in ends)


def _two_levels(histogram: list[int]) -> tuple[float, float]:
    """Return the average grey of the dark pixels, and of the light ones."""
    used = [level for level, count in enumerate(histogram) if count] or [0]
    dark, light = float(used[0]), float(used[-1])
    for _ in range(10 if dark < light else 0):
        split = int((dark + light) / 2) + 1
        dark, light = (
            sum(map(mul, range(256)[half], histogram[half]))
            / sum(histogram[half])
            for half in (slice(split), slice(split, 256)))
    return dark, light

"""Reading one box of a picture: its walls, its floor and its two ends."""

from collections.abc import Collection, Iterator
from functools import cached_property
from operator import mul, sub
from typing import TYPE_CHECKING, NamedTuple

from mazegen.bonus.readers.cells import alternates, gaps
from mazegen.bonus.readers.pictures import outlines, solutions, spots
from mazegen.bonus.readers.pictures.lattice import Lattice, matches, tiles_on
from mazegen.bonus.readers.pictures.likeness import (
    has_outer_corridor, looks_like_a_maze,
)
from mazegen.bonus.readers.pictures.margins import Box, is_frame, within
from mazegen.bonus.readers.tiles import Tiles

if TYPE_CHECKING:
    from PIL.Image import Image


class Reading(NamedTuple):
    """The tiles that a box shows, and why they are in doubt, if they are."""

    tiles: Tiles
    doubt: str


class _Fit(NamedTuple):
    """A grid that fits the walls in a box, and what is seen on that grid.

    Attributes:
        walls: The pixels of the walls, cropped to the box ``tight``.
        fainter: The share at which to look for walls that were missed.
        is_ours: Whether the picture has the look of this program's own.
    """

    walls: "Image"
    tight: Box
    fainter: float
    lattice: Lattice
    rows: list[bytes]
    ends: spots.Ends
    is_ours: bool


class View:
    """One box of a picture, seen as walls, floor and coloured marks."""

    def __init__(self, grey: "Image", indexed: "Image | None", box: Box,
                 is_light: bool) -> None:
        """Measure the box. ``indexed`` is the picture with a palette."""
        self.picture, self.box, self.is_light = grey, box, is_light
        self.grey, self.indexed = grey.crop(box), indexed and indexed.crop(box)
        histogram = self.grey.histogram()
        self.shades = sum(map(bool, histogram))
        self.is_crisp = _is_crisp(histogram)
        self.is_window = is_light and (
            grey.getpixel((0, 0)) == outlines.WINDOW_GREY)
        self.dark, self.light = two_levels(histogram)
        self.marks: Image | None = None
        self.unmarked = self.walls(0.3)
        self.hues = self.colours(spots.COLOURFUL)
        if self.hues:
            self.marks = self.hues.point([0] + [255] * 255)
            histogram = list(map(sub, histogram,
                                 self.grey.histogram(self.marks)))
            self.dark, self.light = two_levels(histogram)
        # A grey solution would be a third shade, apart from the marks.
        self.has_third_shade = sum(map(bool, histogram)) > 2

    def walls(self, share: float) -> "Image":
        """Return the pixels that are this far from the floor's level."""
        least = share * (self.light - self.dark)
        distances = [level - self.dark if self.is_light else self.light - level
                     for level in range(256)]
        image = self.grey.point([255 if distance > least else 0
                                 for distance in distances])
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
        for fit in self._fits():
            if maze := self._maze(fit):
                found = Reading(self._with_ends(maze, fit),
                                self._doubt(maze, fit))
                if not found.doubt:
                    return found
                doubtful = doubtful or found
        return doubtful

    def _fits(self) -> Iterator[_Fit]:
        """Yield the grids that fit the strong walls, and then the faint ones.

        Stop if the box holds a frame, because the maze is then further in.
        """
        shares = [(0.5, 0.3), (0.3, 0.18)]
        # Our window tints the gaps in its letters about half as bright as its
        # walls, so the brightest walls are tried first.
        if self.is_window and self.hues and self.has_third_shade:
            shares.insert(0, (0.7, 0.3))
        for share, fainter in shares:
            walls = self.walls(share)
            tight = walls.getbbox() or (0, 0, 0, 0)
            walls = walls.crop(tight)
            if self.light - self.dark < 24 or min(walls.size) < 3:
                return
            if (framed := is_frame(walls)) and not self.hues:
                return
            for lattice, rows in matches(walls, self.is_crisp):
                ends = self._ends(self.hues, tight, lattice) or self._ends(
                    self.hues and self.colours(spots.VIVID), tight, lattice)
                is_ours = bool(self.box[0] + tight[0] and lattice.thickness
                               ) and outlines.has_our_marks(ends)
                # Only our own mazes may have a corridor all round.
                if (framed or is_ours and has_outer_corridor(rows)) and not (
                        is_ours and (len(rows) < 8 or self.is_window)):
                    return
                # Blur makes only thin walls faint.
                if share < 0.5 and lattice.wall_width >= 4 and not is_ours:
                    continue
                if share > 0.5 and not is_ours:
                    continue
                yield _Fit(walls, tight, fainter, lattice, rows, ends, is_ours)

    def _maze(self, fit: _Fit) -> list[bytes]:
        """Return the maze's rows of tiles, or none if they show no maze."""
        if fit.is_ours:
            return outlines.closed(fit.rows, fit.ends, self.is_crisp)
        rows = _with_narrow_gaps(fit.rows)
        if not _stand_in_cells(fit.ends, rows):  # One is on a missing corner.
            rows = fit.rows
        is_maze = _stand_in_cells(fit.ends, rows) and looks_like_a_maze(
            rows, fit.lattice, self.is_crisp, self._is_alone)
        return rows if is_maze else []

    @cached_property
    def _is_alone(self) -> bool:
        """Whether nothing outside the box has the brightness of its walls."""
        middle = int(self.dark + self.light) // 2
        levels = slice(middle + 1, 256) if self.is_light else slice(middle)
        inside, everywhere = (sum(image.histogram()[levels])
                              for image in (self.grey, self.picture))
        return bool(inside == everywhere)

    def _with_ends(self, maze: list[bytes], fit: _Fit) -> Tiles:
        """Add the ends to a maze, and the blank cells round our own masks."""
        entry, exit = [places[:1] for _, places in fit.ends] or ([], [])
        tiles = Tiles(maze, entry, exit)
        if fit.is_ours and self.is_window:
            return outlines.padded(tiles, within(self.box, fit.tight),
                                   self.picture.size, fit.lattice.pitch)
        return tiles

    def _is_blurred(self, fit: _Fit) -> bool:
        """Tell whether there are more shades than a sharp picture has."""
        # A tiny JPEG has few shades too.
        if fit.is_ours and (self.is_window or (
                not self.is_light and fit.lattice.pitch >= 5)):
            return self.shades >= 64
        return not self.is_crisp

    def _doubt(self, maze: list[bytes], fit: _Fit) -> str:
        """Return the reason not to trust a reading, or "" if there is none."""
        if self._may_be_rims(fit) or not self._walls_are_sure(maze, fit):
            return "has faint or grey lines that may or may not be walls"
        if self.has_third_shade:
            if self._has_filled_cells(fit):
                return "has filled cells that may or may not be walls"
            if self._has_two_inks(fit):
                return "has lines in two colours that could both be walls"
        if not self._ends_are_sure(fit):
            return "has faint or small spots that may or may not be its ends"
        return ""

    def _has_filled_cells(self, fit: _Fit) -> bool:
        """Tell whether some closed cells may be a thick, grey solution."""
        tiles = _marked(fit)
        if solutions.fills_the_way(tiles) or solutions.is_grid_too_fine(tiles):
            return True
        # Beside a mark or a coloured wall, a filled cell may lose a side.
        if self.hues and fit.lattice.thickness:
            unclosed = solutions.count_unclosed(fit.walls, fit.lattice,
                                                fit.rows)
            if unclosed > (1 if fit.is_ours else 2):
                return True
        # In our own pictures, a mask closes cells anywhere.
        return not fit.is_ours and solutions.has_stray_closed_cells(
            tiles, fit.lattice.step == 2)

    def _has_two_inks(self, fit: _Fit) -> bool:
        """Tell whether the inner walls differ in brightness or in colour.

        Blur changes the brightness of a thin wall, and its colour even more,
        so only walls that are thick enough are compared.
        """
        def wall_pixels(image: "Image") -> set[int]:
            return solutions.wall_pixels(image.crop(fit.tight), fit.lattice,
                                         fit.rows)

        if self.indexed and fit.ends and solutions.joins_the_ends(
                self.indexed.crop(fit.tight), fit.lattice, _marked(fit)):
            return True
        if fit.is_ours and self.is_light:
            return False  # Our window draws its pattern in grey.
        thickness = fit.lattice.wall_width
        noise = 0.2 if self.is_crisp else 0.3  # JPEG makes walls uneven.
        if (self.is_crisp or thickness >= 2.5) and (
                _spread(wall_pixels(self.grey))
                > noise * (self.light - self.dark)):
            return True
        if not self.indexed or thickness < 3.5:
            return False
        colours = solutions.colours(self.indexed, wall_pixels(self.indexed))
        return any(_spread(channel) > 100 for channel in zip(*colours))

    def _may_be_rims(self, fit: _Fit) -> bool:
        """Tell whether the walls may be the blurred rims of large marks."""
        thickness = fit.lattice.wall_width
        if not self.marks or self.is_crisp or fit.is_ours or thickness > 1.5:
            return False
        counts: list[int] = self.marks.histogram()
        return 4 * counts[255] > sum(counts)

    def _walls_are_sure(self, maze: list[bytes], fit: _Fit) -> bool:
        """Read again with a lower threshold, and tell if the walls agree."""
        more = self.walls(fit.fainter).crop(fit.tight)
        if self.hues and self._is_blurred(fit):
            grey, unmarked, hues = (image.crop(fit.tight) for image in (
                self.grey, self.unmarked, self.hues))
            spots.uncover(more, grey, unmarked, hues, fit.lattice, fit.ends,
                          self.light if self.is_light else self.dark)
        if fit.is_ours and more != fit.walls:
            spots.erase_tints(more, fit.walls, fit.lattice)
        again = fit.rows if more == fit.walls else tiles_on(more, fit.lattice)
        return again == fit.rows or bool(again and fit.is_ours and (
            outlines.closed(again, fit.ends, True) == maze))

    def _ends_are_sure(self, fit: _Fit) -> bool:
        """Tell whether no spot can have been missed, or have been made up."""
        if self._is_blurred(fit):
            return self._ends_survive_blur(fit)
        # Just two hues, each smaller than a cell, may be ends that we missed.
        counts = self.hues.histogram()[1:] if self.hues else []
        specks = sum(0 < count < fit.lattice.pitch**2 for count in counts)
        # Rescaling may have dropped the partner of a lone, tiny spot.
        if fit.lattice.pitch < 8 and 0 < sum(counts) < fit.lattice.pitch / 2:
            return bool(fit.ends)
        return bool(fit.ends) or specks != 2

    def _ends(self, hues: "Image | None", tight: Box,
              lattice: Lattice) -> spots.Ends:
        """Return the two spots among some hues, if there are two."""
        return spots.ends(hues.crop(tight), lattice) if hues else []

    def _ends_survive_blur(self, fit: _Fit) -> bool:
        """Tell whether blur has neither hidden a spot nor made one up.

        JPEG smears colours, but keeps brightness, so brightness must agree.
        """
        ends, tight, lattice = fit.ends, fit.tight, fit.lattice
        odd = spots.odd_tiles(self.grey.crop(tight), lattice, fit.rows,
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


def _marked(fit: _Fit) -> Tiles:
    """Return the tiles on a grid, with both spots as their entries."""
    return Tiles(fit.rows, [places[0] for _, places in fit.ends])


def _spread(values: Collection[int]) -> int:
    """Return the distance from the lowest value to the highest."""
    return max(values) - min(values) if values else 0


def _with_narrow_gaps(rows: list[bytes]) -> list[bytes]:
    """Put back the corners beside the gaps, if a board lacks only those."""
    edge = rows[0][::2] + rows[-1][::2] + b"".join(
        row[:1] + row[-1:] for row in rows[::2])
    if 0 not in edge:
        return rows
    grid = list(map(bytearray, rows))
    for row in grid[0], grid[-1]:
        row[::2] = b"\1" * len(row[::2])
    for row in grid[::2]:
        row[0] = row[-1] = 1
    board = list(map(bytes, grid))
    if alternates(board) and len(gaps(board)) == len(gaps(rows)):
        return board
    return rows


def _stand_in_cells(ends: spots.Ends, rows: list[bytes]) -> bool:
    """Tell whether spots are in cells or gaps. In a negative, they are not."""
    return not ends or not alternates(rows) or all(
        x % 2 and y % 2 or (x, y) in gaps(rows) for _, ((x, y), *_) in ends)


def _is_crisp(histogram: list[int]) -> bool:
    """Tell whether a picture has too few shades to be blurred.

    Its darkest shades may count as one, or its lightest, but not both. JPEG
    makes both the walls and the floor uneven.
    """
    used = [level for level, count in enumerate(histogram) if count]
    near = (used[-1] - used[0]) / 5
    not_dark = sum(level > used[0] + near for level in used)
    not_light = sum(level < used[-1] - near for level in used)
    return len(used) < 8 or min(not_dark, not_light) < 4


def two_levels(histogram: list[int]) -> tuple[float, float]:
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

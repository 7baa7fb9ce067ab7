"""Masks: outlines that give a maze its shape, scaled to the maze's size."""

from functools import lru_cache
from typing import NamedTuple

from mazegen.arguments import wrong
from mazegen.bonus import planes
from mazegen.bonus.masks import regions, shapes
from mazegen.bonus.masks.bitmap import as_bitmap, to_plane
from mazegen.bonus.masks.regions import BEYOND_EDGE, IN_HOLE
from mazegen.bonus.parameters.parameters import Mask
from mazegen.errors import MazeError
from mazegen.pattern import Bitmap


class FittedMask(NamedTuple):
    """A mask that has been scaled to the size of a maze.

    Attributes:
        outside: One byte for each cell. It is 0 inside the mask, and
            ``IN_HOLE`` or ``BEYOND_EDGE`` outside the mask.
        notes: Messages to show to the user.
    """

    outside: bytes
    notes: tuple[str, ...]


def as_mask(value: object) -> Mask | None:
    """Check the value of ``mask=``, and return it as a mask.

    Raises:
        MazeError: The value is not None, a shape's name or a valid picture.
    """
    if value is None:
        return None
    if isinstance(value, str) and value.lower() in shapes.SHAPES:
        return value.lower()
    if bitmap := as_bitmap(value, "mask"):
        return bitmap
    raise wrong("mask", f"{', '.join(shapes.SHAPES)}, None, or rows of # "
                "and .", value)


def drawn(mask: Mask, width: int, height: int,
          row_to_column: tuple[int, int] = (1, 1)) -> bytes:
    """Scale a mask to fit a grid and centre it; return 1 for what is inside.

    A picture that has exactly the grid's size is not scaled or moved. Any
    other picture has its blank margins removed before it is scaled.
    ``row_to_column`` compares the height of a row with the width of a column.
    """
    def fitted(across: int, down: int) -> tuple[int, int]:
        columns, rows = _largest((across * row_to_column[0],
                                  down * row_to_column[1]), width, height)
        # Where the rows are shifted, only an odd width can be symmetric.
        if row_to_column != (1, 1) and columns % 2 == 0:
            columns -= 1
        return columns, rows

    if isinstance(mask, str):
        rows = shapes.draw(mask, *fitted(*shapes.proportions(mask)))
    elif (len(mask[0]), len(mask), row_to_column) == (width, height, (1, 1)):
        rows = mask
    else:
        rows = _trimmed(mask)
        rows = _scaled(rows, *fitted(len(rows[0]), len(rows)))
    margin = "." * ((width - len(rows[0])) // 2)
    top = (height - len(rows)) // 2
    return to_plane([*["." * width] * top, *(
        (margin + row).ljust(width, ".") for row in rows)], "#").ljust(
            width * height, b"\0")


def fit(mask: Mask, width: int, height: int) -> FittedMask:
    """Fit a mask to a maze of squares, and keep its largest piece."""
    found = regions.pieces(drawn(mask, width, height), width)
    kept = max(found, key=_cells_in, default=[])
    notes = notes_on_pieces(mask, len(found), _cells_in(kept), width, height)
    outside = bytearray([BEYOND_EDGE]) * (width * height)
    regions.fill(outside, kept, 0)
    regions.fill(outside, regions.enclosed(
        bytes(outside.translate(planes.IS_SET)), width), IN_HOLE)
    return FittedMask(bytes(outside), notes)


def notes_on_pieces(mask: Mask, pieces: int, cells_kept: int, width: int,
                    height: int) -> tuple[str, ...]:
    """Say if pieces were dropped; raise ``MazeError`` if no maze is left."""
    if cells_kept < 2:
        raise MazeError(f"at {width}x{height} the mask has no two cells side "
                        "by side: make the maze larger, or the mask bolder",
                        "mask")
    # A named shape needs no note, because it only ever loses a cell at a tip.
    if pieces == 1 or isinstance(mask, str):
        return ()
    return (f"the mask falls into {pieces} pieces at this size, and only the "
            "largest is kept",)


def _cells_in(piece: regions.Runs) -> int:
    """Count the cells of a piece."""
    return sum(end - start for start, end in piece)


def _largest(size: tuple[int, int], width: int,
             height: int) -> tuple[int, int]:
    """Return the largest size in the same proportions that fits a maze."""
    across, down = size
    if across * height > down * width:
        return width, max(1, (2 * down * width + across) // (2 * across))
    return max(1, (2 * across * height + down) // (2 * down)), height


def _trimmed(bitmap: Bitmap) -> Bitmap:
    """Return a picture without its blank margins."""
    used = [y for y, row in enumerate(bitmap) if "#" in row]
    left = min(bitmap[y].index("#") for y in used)
    right = max(bitmap[y].rindex("#") for y in used)
    return tuple(row[left:right + 1] for row in bitmap[used[0]:used[-1] + 1])


def _scaled(bitmap: Bitmap, width: int, height: int) -> Bitmap:
    """Resize a picture by sampling it at the centre of each new cell."""
    def centres(new: int, old: int) -> list[int]:
        return [(2 * at + 1) * old // (2 * new) for at in range(new)]

    columns = centres(width, len(bitmap[0]))

    @lru_cache(maxsize=1)
    def scaled_row(y: int) -> str:
        return "".join(map(bitmap[y].__getitem__, columns))

    return tuple(map(scaled_row, centres(height, len(bitmap))))

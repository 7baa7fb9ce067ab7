"""Telling a maze from its negative, and from a grid that fits by chance."""

from collections.abc import Sequence
from itertools import groupby

from mazegen.bonus import planes
from mazegen.bonus.masks.regions import pieces
from mazegen.bonus.readers.cells import alternates, gaps
from mazegen.bonus.readers.pictures.lattice import Lattice
from mazegen.bonus.readers.tiles import Tiles

_MOST_GAPS = 4
# A maze with this many rows of tiles cannot be mistaken for its negative.
_MANY_ROWS = 60


def is_surely_a_maze(tiles: Tiles) -> bool:
    """Tell whether a reading is so good that no other needs to be tried."""
    rows = tiles.rows
    return (len(rows) > _MANY_ROWS and len(gaps(rows)) == 2
            or bool(tiles.entries) and alternates(rows) or _is_classic(rows))


def is_like_an_island(rows: Sequence[bytes]) -> bool:
    """Tell whether some tiles may be only a few walls of a larger maze."""
    side = min(len(rows), len(rows[0]))
    return side < 8 or side < 12 and len(gaps(rows)) > 2


def is_like_a_spoilt_board(rows: Sequence[bytes]) -> bool:
    """Tell whether walls and cells may once have alternated, but do not now.

    Rescaling doubles some rows and some columns. A grey solution that passes
    for walls leaves the corners solid, but cuts the floor apart.
    """
    if alternates(rows):
        return False
    single = _turned_without_repeats(_turned_without_repeats(list(rows)))
    if len(single) < len(rows) and len(single[0]) < len(rows[0]):
        return True
    has_solid_corners = not any(0 in row[::2] for row in rows[::2])
    return has_solid_corners and len(floor_sizes(rows)) > 1


def oddity(rows: Sequence[bytes]) -> tuple[bool, int, int]:
    """Return a key that sorts the most ordinary maze first."""
    openings = len(gaps(rows))
    faults = len(floor_sizes(rows)) + (0 if openings == 2 else openings)
    return not alternates(rows), faults, len(rows)


def looks_like_a_maze(rows: list[bytes], lattice: Lattice,
                      is_crisp: bool, is_alone: bool) -> bool:
    """Tell whether tiles have an outer wall, and corridors inside it.

    ``is_alone`` says that the picture has no walls other than these.
    """
    edge, openings = _ring(rows), len(gaps(rows))
    inside = b"".join(row[1:-1] for row in rows[1:-1])
    # A wide gap may be a wall that was lost, or show that this is only a part
    # of a maze. Neither can be so if sharp blocks are all that there is.
    has_real_gaps = is_crisp and is_alone and lattice.step == 1
    most_open = len(edge) // (2 if has_real_gaps else 16)
    if (edge.count(0) > max(4, most_open) or openings > _MOST_GAPS
            or not 0.1 < inside.count(1) / (len(inside) or 1) < 0.9):
        return False
    # In a maze's negative, the margin passes for the outer wall, with a
    # corridor all round inside it, and the cells pass for thick walls.
    if not openings and (has_outer_corridor(rows) or (
            _is_ring_cut_twice(_cropped_to_floor(rows))
            and (not alternates(rows) or len(floor_sizes(rows)) > 1))):
        return False
    if lattice.thickness and len(rows) > 5 and _is_grid_halved(rows):
        return False
    # A thick frame passes for a ring of closed cells.
    if lattice.step == 2 and min(len(rows), len(rows[0])) > 5 and (
            0 not in _ring([row[2:-2] for row in rows[2:-2]])):
        return False
    if lattice.thickness > 0.6 or not is_crisp and lattice.pitch < 7:
        return _is_classic(rows)  # Be stricter when in doubt.
    # A grid that fits a blurred picture by chance cuts the floor into bits.
    if not is_crisp and len(rows) <= 2 * _MANY_ROWS:
        sizes = floor_sizes(rows)
        large = sum(size > 1 for size in sizes)
        most_large = 2 if alternates(rows) else 1
        if 2 * max(sizes) < sum(sizes) or large > most_large:
            return False
    if not alternates(rows):
        # A dark spot whose colour was blurred away blocks a cell of a board.
        if not is_crisp and not any(0 in row[::2] for row in rows[::2]):
            return False
        # On too fine a grid, a corridor is several equal rows or columns.
        single = _turned_without_repeats(_turned_without_repeats(rows))
        if any(len(every) - len(kept) > 1 + len(every) / 6
               for every, kept in ((rows, single), (rows[0], single[0]))):
            return False
        # With one pixel a tile, rescaling may have doubled a row or a column.
        if lattice.pitch < 2 and alternates(single):
            grew_both_ways = (len(single) < len(rows)
                              and len(single[0]) < len(rows[0]))
            has_thin_edges = all(0 in line[2:-2] for line in (
                rows[-2], bytes(row[-2] for row in rows)))
            if grew_both_ways or has_thin_edges:
                return False
    return lattice.pitch > 7 or _plain_share(rows) < 0.2


def has_outer_corridor(rows: list[bytes]) -> bool:
    """Tell whether a corridor runs all round, just inside the outer wall."""
    return 1 not in _ring([row[1:-1] for row in rows[1:-1]])


def floor_sizes(rows: Sequence[bytes]) -> list[int]:
    """Return the number of tiles in each connected piece of floor."""
    return [sum(end - start for start, end in piece) for piece in pieces(
        b"".join(rows).translate(planes.IS_ZERO), len(rows[0]))]


def _is_grid_halved(rows: list[bytes]) -> bool:
    """Tell whether the maze's real cells are twice as large as these.

    Every second grid line then runs through the middles of the real cells. It
    is empty, or it has a drawn solution on it.
    """
    width, tiles = len(rows[0]), b"".join(rows)
    columns = [tiles[x::width] for x in range(0, width, 2)]
    lines = rows[::2]
    if not any(1 in line[1::2] for line in lines[1::2] + columns[1::2]):
        return True
    # Each real wall is two of these cells long, but a spot may hide a half.
    # In a tiny maze, that may also happen by chance.
    corners = len(lines) * len(columns)
    uneven = sum(line[1::4] != line[3::4]
                 for line in lines[::2] + columns[::2])
    return corners > 40 and uneven <= (2 if corners > 200 else 0)


def _is_classic(rows: Sequence[bytes]) -> bool:
    """Tell whether walls and cells alternate, in one piece with two gaps."""
    return (len(gaps(rows)) == 2 and alternates(rows)
            and len(floor_sizes(rows)) == 1)


def _turned_without_repeats(rows: list[bytes]) -> list[bytes]:
    """Return the columns as rows, and only one of each run of equal ones."""
    width, tiles = len(rows[0]), b"".join(rows)
    return [column for column, _ in groupby(tiles[x::width]
                                            for x in range(width))]


def _is_ring_cut_twice(rows: list[bytes]) -> bool:
    """Tell whether the edge is mostly floor, with just two walls across it."""
    edge = _ring(rows)
    negative = [row.translate(planes.IS_ZERO) for row in rows]
    return edge.count(1) == 2 or (
        len(gaps(negative)) == 2 and edge.count(1) < edge.count(0))


def _cropped_to_floor(rows: list[bytes]) -> list[bytes]:
    """Return the rows and columns that lie inside a thick outer wall."""
    rows = [row for row in rows if 0 in row]
    left = min(row.find(0) for row in rows)
    right = max(row.rfind(0) for row in rows)
    return [row[left:right + 1] for row in rows]


def _ring(rows: list[bytes]) -> bytes:
    """Return the tiles along the four sides."""
    return rows[0] + rows[-1] + b"".join(row[:1] + row[-1:] for row in rows)


def _plain_share(rows: list[bytes]) -> float:
    """Return the share of 3x3 squares of one colour. A maze has few."""
    from PIL import Image

    width, height = len(rows[0]), len(rows)
    squares = Image.frombytes("L", (width, height), b"".join(rows).replace(
        b"\1", b"\xff")).reduce(3, (0, 0, width // 3 * 3, height // 3 * 3))
    counts: list[int] = squares.histogram()
    return (counts[0] + counts[255]) / sum(counts)

"""A maze as straight lines and boxes, for print.

A cell is two units wide, with its centre at odd coordinates, so that every
number is whole.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from gfx.scene.board import Board
from gfx.scene.palette import Tile
from mazegen import SIDES, Cell, Progress, planes

UNITS_A_CELL = 2

Segment = tuple[int, int, int, int]
"""A start ``x, y``, and the way ``dx, dy`` to the end or the far corner."""

_RUN = re.compile(b"\1+")
_SIDES = {side.letter: side for side in SIDES}


def centre(cell: Cell) -> tuple[int, int]:
    """Return the middle of a cell.

    Args:
        cell: ``(x, y)``.
    """
    return UNITS_A_CELL * cell[0] + 1, UNITS_A_CELL * cell[1] + 1


def walls(board: Board, progress: Progress) -> Iterator[Segment]:
    """Yield each straight run of wall; a corner alone is one of no length.

    Args:
        board: The maze's board.
        progress: Is told the share done.
    """
    stride = board.stride
    north, west, corners = (board.where(position, Tile.WALL)
                            for position in ("north", "west", "corner"))
    for x, y, length in _runs(north, stride):
        yield x, y, length, 0
    for x in range(stride):
        for run in _RUN.finditer(west[x::stride]):
            yield 2 * x, 2 * run.start(), 0, 2 * len(run[0])
        progress((1 + x / stride) / 2)
    joined = planes.either([north, b"\0" + north[:-1], west,
                            bytes(stride) + west[:-stride]])
    alone = planes.both([corners, joined.translate(planes.IS_ZERO)])
    for run in re.finditer(b"\1", alone):
        yield 2 * (run.start() % stride), 2 * (run.start() // stride), 0, 0


def pattern(board: Board) -> Iterator[Segment]:
    """Yield a box for each run of the pattern's cells.

    Args:
        board: The maze's board.
    """
    for x, y, length in _runs(board.where("cell", Tile.PATTERN), board.stride):
        yield x, y, length, UNITS_A_CELL


def path(board: Board) -> Iterator[Segment]:
    """Yield each straight stretch of the stored solution.

    Args:
        board: The maze's board.
    """
    x, y = centre(board.maze.entry or (0, 0))
    for letter, stretch in groupby(board.maze.solution):
        length = UNITS_A_CELL * len(list(stretch))
        dx, dy = _SIDES[letter].dx * length, _SIDES[letter].dy * length
        yield x, y, dx, dy
        x, y = x + dx, y + dy


def _runs(flags: bytes, stride: int) -> Iterator[tuple[int, int, int]]:
    """Yield the corner and the length of each run of cells along a row."""
    for run in _RUN.finditer(flags):
        y, x = divmod(run.start(), stride)
        yield 2 * x, 2 * y, 2 * len(run[0])

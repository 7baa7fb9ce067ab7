"""Painting the pellets of the chase in a maze of squares."""

from gfx.bonus.scene.crop import masked_out
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scale import Scale
from gfx.geometry import Rect
from gfx.scene.pixels import Rows
from mazegen.bonus import planes


def paint_pellets(flags: bytearray, columns: range, cell_rows: range,
                  scale: Scale, rows: Rows, view: Rect) -> None:
    """Paint a dot over the rows in view, for each crop cell that has 255."""
    pitch, inside = scale.pitch, scale.pitch - scale.wall
    dot = max(1, inside // 6)
    first = scale.wall + (inside - dot) // 2
    hidden = view.left - columns.start * pitch
    colour = int.from_bytes(bytes([Tile.PELLET]) * view.width, "little")
    for y, row_flags in zip(cell_rows, planes.rows(bytes(flags),
                                                   len(columns))):
        top = y * pitch + first - view.top
        lines = range(max(0, top), min(top + dot, len(rows)))
        if not (lines and any(row_flags)):
            continue
        # The mask has 255 for each pixel of a dot, in one row of the view.
        dots = bytearray(len(columns) * pitch)
        for column in range(first, first + dot):
            dots[column::pitch] = row_flags
        in_view = bytes(max(0, -hidden)) + dots[max(0, hidden):]
        mask = int.from_bytes(in_view[:view.width], "little")
        # All the lines of a dot lie in one band of the cell, so are equal.
        old = int.from_bytes(rows[lines[0]], "little")
        new = masked_out(old, mask) | colour & mask
        for line in lines:
            rows[line] = bytearray(new.to_bytes(view.width, "little"))

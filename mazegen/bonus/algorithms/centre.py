"""The cell from which some algorithms start to grow a maze."""

from mazegen.grid import Grid


def central_cell(grid: Grid) -> int:
    """Return the first free cell at or after the centre, or else the last."""
    centre = grid.index(grid.width // 2, grid.height // 2)
    found = grid.free.find(1, centre)
    return found if found >= 0 else grid.free.rindex(1)

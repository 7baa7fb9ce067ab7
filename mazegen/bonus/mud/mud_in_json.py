"""Reading the list of a maze's muddy cells from its JSON."""

from mazegen.bonus import arguments
from mazegen.bonus.library.floor_plan import FloorPlan
from mazegen.bonus.readers.contents import Contents
from mazegen.errors import MazeError
from mazegen.walls import label


def with_mud(maze: Contents, cells: object) -> Contents:
    """Return a maze with mud in some cells, or raise ``MazeError``."""
    if maze.spawn:
        raise MazeError('an arcade board cannot have "mud"')
    graph = FloorPlan(**maze._asdict()).graph
    is_open, plane = graph.open_cells(), bytearray(len(maze.walls))
    for each in arguments.items("mud", cells):
        cell = graph.checked("mud", each)
        index = graph.index_of(cell)
        if not is_open[index]:
            raise MazeError(f'its "mud" has the cell {label(cell)}, which is '
                            "closed on all sides")
        plane[index] = 1
    return maze._replace(mud_plane=bytes(plane))

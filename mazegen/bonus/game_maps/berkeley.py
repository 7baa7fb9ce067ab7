"""A layout for the Pac-Man projects of Berkeley's course on AI."""

from mazegen.bonus.game_maps.positions import positions
from mazegen.bonus.library.floor_plan import FloorPlan
from mazegen.errors import MazeError

_MOST_GHOSTS = 4


def layout(maze: FloorPlan) -> bytes:
    """Return walls, food, capsules in the corners, the player and ghosts."""
    rows = [row.translate(b"." + b"%" * 255) for row in positions(maze)]
    for row in rows:  # That game has no tunnels, and no gaps in its border.
        row[0] = row[-1] = ord("%")
    rows[0] = rows[-1] = bytearray(b"%") * len(rows[0])
    if maze.house:
        (left, top), (right, bottom) = min(maze.house), max(maze.house)
        for row in rows[2 * top:2 * bottom + 2]:  # This includes the door.
            inside = slice(2 * left + 1, 2 * right + 2)
            row[inside] = row[inside].replace(b".", b" ")
    corners = [(x, y) for x in (0, maze.width - 1)
               for y in (0, maze.height - 1)]
    player = maze.spawn or maze.entry
    ghosts = sorted(maze.house, key=lambda cell: (-cell[1], cell[0]))
    if maze.exit and not ghosts:
        ghosts = [maze.exit]
    for mark, cells in (("o", corners), ("G", ghosts[:_MOST_GHOSTS]),
                        ("P", [player] if player else [])):
        for x, y in cells:
            if (x, y) in maze and rows[2 * y + 1][2 * x + 1] != ord("%"):
                rows[2 * y + 1][2 * x + 1] = ord(mark)
    text = b"\n".join(rows) + b"\n"
    if b"P" not in text:
        raise MazeError("this maze has no open entry to put the player on")
    return text

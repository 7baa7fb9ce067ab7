"""Working out which characters of a drawing are wall, and which are floor."""

from collections import Counter

from mazegen.bonus.graphs.square_search import flood
from mazegen.bonus.graphs.wall_planes import agreed_walls
from mazegen.bonus.readers.cells import alternates
from mazegen.bonus.readers.tiles import MARKS, flags
from mazegen.errors import MazeError, quoted
from mazegen.walls import CLOSED

ADVICE = "name the walls with --walls CHARS"

_NEVER_FLOOR = "#%\u2588@Xx"
# Without an outer wall, the wall is the first of these that occurs.
_USUAL_WALLS = _NEVER_FLOOR + "1*"
_TRAILS = ".\u00b7*o+:<>^v"
_SAMPLE = 100_000


def outer_wall(rows: list[str]) -> str:
    """Return the character of three quarters of the edge, or "" if none is."""
    sides = [row[:1] + row[-1:] for row in map(str.strip, rows[1:-1])]
    edge = Counter("".join([rows[0].strip(), rows[-1].strip(), *sides]))
    if edge.total() < 4:  # These few characters cannot go round anything.
        return ""
    character, count = edge.most_common(1)[0]
    has_inside = len(rows) > 2 and len(rows[0]) > 2
    return (character if has_inside and character != " " and 4 * count
            >= 3 * (edge.total() - sum(edge[mark] for mark in MARKS
                                       if mark != character)) else "")


def find_wall(rows: list[str], outer: str) -> str:
    """Return the character that is wall, given that of the ``outer`` wall."""
    text = "".join(rows)
    inner = _commonest(text, outer + MARKS)
    if outer and (outer in _USUAL_WALLS or inner in (" ", ".") or (
            inner not in _NEVER_FLOOR and _is_corridor(rows, inner, outer))):
        return outer
    wall = next((each for each in _USUAL_WALLS if each in text),
                "" if text.strip("0" + MARKS) else "1")
    if not wall:
        raise MazeError("it has no outer wall to show which character is the "
                        f"wall: {ADVICE}")
    return wall


def find_floor(text: str, walls: str) -> str:
    """Return the characters that are floor, apart from the marks.

    They are the space, the commonest other character, and a trail such as a
    line of dots. A single dot is no trail: it may be a mistyped wall.
    """
    usual = _commonest(text, walls + MARKS)
    trail = _commonest(text, walls + MARKS + " " + usual)
    if trail and trail in _TRAILS and text.count(trail) > 1:
        return " " + usual + trail
    return " " + usual


def _commonest(text: str, apart_from: str) -> str:
    """Return a text's commonest character, or "" if it has no other."""
    # A prime step keeps the sample from falling into a few columns.
    counts = Counter(text if len(text) < _SAMPLE else text[::101])
    return next((character for character, _ in counts.most_common()
                 if character not in apart_from), "")


def _is_corridor(rows: list[str], inner: str, outer: str) -> bool:
    """Tell a maze of corridors inside a wall from obstacles in a field.

    Corridors are joined to each other and come close to all four sides.
    """
    width = max(map(len, rows))
    rows = [row.ljust(width) for row in rows]
    inside = [row[1:-1] for row in rows[1:-1]]
    rim = (inside[0], inside[-1], "".join(row[0] for row in inside),
           "".join(row[-1] for row in inside))
    if not (all(side.strip(outer) for side in rim)
            and _is_joined(rows, outer)):
        return False
    is_board = alternates([flags(row, outer) for row in rows])
    # A ring of 1 with two gaps at most is as likely a maze with a margin of 0,
    # unless marks stand in the cells that the other reading would have.
    has_margin = (inner == "1" and len(min(rim, key=len)) > 3
                  and "".join(rim).count(outer) <= 2
                  and not any((row[0] + row[-1]).strip(outer) for row in rows)
                  and not (rows[0] + rows[-1]).strip(outer)
                  and not (is_board and "".join(rows).strip("01")))
    if not has_margin and (is_board or not _is_joined(rows, inner)):
        return True
    raise MazeError(f"either {quoted(outer)} or {quoted(inner)} could be the "
                    f"wall: {ADVICE}")


def _is_joined(rows: list[str], wall: str) -> bool:
    """Tell whether nearly all the floor is one piece, with the marks on it."""
    text = "".join(rows)
    solid = flags(text, wall)
    walls = agreed_walls(solid.replace(b"\1", bytes([CLOSED])), len(rows[0]))
    marked = [text.find(mark) for mark in MARKS
              if mark in text and mark != wall]
    for start in solid.find(0), solid.rfind(0):
        reached = bytearray(len(solid))
        flood(walls, len(rows[0]), [start], reached)
        if (10 * (len(solid) - reached.count(0)) >= 9 * solid.count(0)
                and all(reached[index] for index in marked)):
            return True
    return False

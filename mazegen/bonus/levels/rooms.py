"""Placing rooms: rectangles that touch neither each other nor the pattern."""

from collections.abc import Iterator
from itertools import islice, product

from mazegen.bonus import planes
from mazegen.bonus.dice import Dice
from mazegen.bonus.levels.corners import Room
from mazegen.errors import MazeError

_SIDES = range(3, 7)
_TRIES_A_ROOM = 50


class RoomPlanner:
    """Finds places for some number of rooms among a maze's free cells.

    Attributes:
        smallest: That many rooms of the smallest size, packed from the top.
    """

    def __init__(self, count: int, width: int, free: bytes,
                 outside: bytes | None) -> None:
        """Raise ``MazeError`` unless that many of the smallest rooms fit."""
        self._count, self._width, self._free = count, width, free
        self._height, self._cells = len(free) // width, free.count(1)
        self._pattern = planes.differences([
            free, (outside or bytes(len(free))).translate(planes.IS_ZERO)])
        self.smallest = tuple(islice(self._packed(), count))
        if len(self.smallest) < count:
            raise MazeError(f"{count} rooms do not fit in this maze: at most "
                            f"{len(self.smallest)} do", "rooms")

    def place(self, seed: int) -> tuple[Room, ...]:
        """Return the rooms of a seed, from the top down."""
        dice = Dice(seed, b"rooms")
        choose, taken, rooms = dice.chooser(), bytearray(self._pattern), []
        for _ in range(_TRIES_A_ROOM * self._count):
            room = (choose(range(self._width)), choose(range(self._height)),
                    choose(_SIDES), choose(_SIDES))
            if self._take(room, taken):
                rooms.append(room)
            if len(rooms) == self._count:
                break
        if len(rooms) < self._count:  # The maze is crowded, so pack them.
            packed = list(self._packed())
            rooms = [packed[place] for place in islice(
                dice.shuffled(range(len(packed))), self._count)]
        return tuple(sorted(rooms, key=lambda room: (room[1], room[0])))

    def _packed(self) -> Iterator[Room]:
        """Yield the smallest rooms, each at the first place where it fits."""
        taken, side = bytearray(self._pattern), _SIDES[0]
        places = product(range(self._height), range(self._width))
        return (room for y, x in places
                if self._take(room := (x, y, side, side), taken))

    def _take(self, room: Room, taken: bytearray) -> bool:
        """Mark a room's cells as taken, if it fits there."""
        x, y, width, height = room
        # A room needs some maze outside it, for its door.
        if (x + width > self._width or y + height > self._height
                or width * height == self._cells):
            return False
        rows = [slice(row * self._width + x, row * self._width + x + width)
                for row in range(y, y + height)]
        left, right = max(0, x - 1), min(self._width, x + width + 1)
        if any(1 in taken[row * self._width + left:row * self._width + right]
               for row in range(max(0, y - 1), y + height + 1)) or any(
                0 in self._free[row] for row in rows):
            return False
        for row in rows:
            taken[row] = b"\1" * width
        return True

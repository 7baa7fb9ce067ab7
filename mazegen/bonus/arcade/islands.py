"""Arcade boards: small islands of wall, mirrored, around a ghost house.

This thinks of the walls instead of the corridors. It starts with a bare post
at every corner of a cell, and joins neighbouring posts into small pieces:

- No post stays alone, so no 2x2 block of cells is open.
- No piece touches itself. Closing one passage therefore never encloses a part
  of the board, so there is no chokepoint and no dead end.
- A wall is not built if it would make a corridor too long.

Posts are numbered row after row, and a cell has the number of the post at its
top left corner.
"""

from itertools import permutations

from mazegen.bonus.arcade.house import house_of
from mazegen.bonus.dice import Dice
from mazegen.grid import Grid, Passages
from mazegen.walls import EAST, NORTH, SIDES, SOUTH, WEST

_LARGEST_PIECE = 5
_LONGEST_RUN = 8
# One wall in this many that could join a piece to the border does so.
_BORDER_ODDS = 3
_FREE, _BORDER, _HOUSE = range(3)


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the passages of an arcade board, from its centre outward."""
    width, height = grid.width, grid.height
    posts = _Posts(width, height)
    posts.join_all(dice)
    for x, y in sorted(
            ((x, y) for y in range(height) for x in range(width)),
            key=lambda cell: abs(2 * cell[0] + 1 - width)
            + abs(2 * cell[1] + 1 - height)):
        walls, cell = posts.walls[y * posts.stride + x], grid.index(x, y)
        if not walls & EAST:
            yield cell + (cell + 1)
        if not walls & SOUTH:
            yield cell + (cell + grid.stride)


class _Posts:
    """The posts of a board, and the walls that join them so far.

    Attributes:
        stride: The number of posts in a row.
        walls: The wall bits of each cell.
    """

    def __init__(self, width: int, height: int) -> None:
        """Start with only the border and the house."""
        self.stride = stride = width + 1
        size = stride * (height + 1)
        self.walls = bytearray(size)
        self._kinds = bytearray(size)
        self._joined: list[list[int]] = [[] for _ in range(size)]
        self._steps = [side.step(stride) for side in SIDES]
        self._ways_out = [[side.step(stride) for side in SIDES
                           if not bits & side.wall] for bits in range(16)]
        (left, top), *_, (right, bottom) = house_of(width, height)
        self._door = range(top * stride + left + 1, top * stride + right)
        self._fence(_BORDER, 0, 0, width, height)
        self._fence(_HOUSE, left, top, right + 1, bottom + 1)
        for post in range(left + 1, right + 1):
            self._kinds[bottom * stride + post] = _HOUSE

    def join_all(self, dice: Dice) -> None:
        """Give every post a wall, let the pieces grow, and open the door."""
        orders = dice.picks(list(permutations(self._steps)))
        borders = dice.picks(range(_BORDER_ODDS))
        half = [post for post, kind in enumerate(self._kinds)
                if kind == _FREE and 2 * (post % self.stride) < self.stride]
        waiting = list(dice.shuffled(half))
        while waiting:
            post = waiting.pop()
            if self._joined[post]:
                continue
            others = [post + step for step in next(orders)]
            if not any(self._try_wall(post, other) for other in others
                       if self._kinds[other] == _FREE or not next(borders)):
                # The post is stuck, so a piece beside it is built again.
                waiting += self._take_down(next(
                    other for other in others if self._kinds[other] == _FREE))
                waiting.append(post)
        for post, order in zip(dice.shuffled(half), orders):
            if self._kinds[post + order[0]] == _FREE:
                self._try_wall(post, post + order[0])
        for post in self._door:
            self._set_wall(post, post + 1, False)

    def _fence(self, kind: int, left: int, top: int, right: int,
               bottom: int) -> None:
        """Build a rectangle of walls that never change."""
        stride = self.stride
        for post, step in (
                *((y * stride + x, 1) for y in (top, bottom)
                  for x in range(left, right)),
                *((y * stride + x, stride) for x in (left, right)
                  for y in range(top, bottom))):
            self._set_wall(post, post + step, True)
            self._kinds[post] = self._kinds[post + step] = kind

    def _try_wall(self, post: int, other: int) -> bool:
        """Build a wall and its mirror image, if that breaks no rule."""
        if self._kinds[other] == _HOUSE or other in self._joined[post]:
            return False
        image = self._mirrored(post), self._mirrored(other)
        self._set_wall(post, other, True)
        if self._is_good(post, other):
            if image == (other, post) or image == (post, other):
                return True
            self._set_wall(*image, True)
            # Far from the axis, the two halves cannot affect each other.
            if (abs(image[0] - post) > 2 * _LONGEST_RUN
                    or self._is_good(*image)):
                return True
            self._set_wall(*image, False)
        self._set_wall(post, other, False)
        return False

    def _is_good(self, post: int, other: int) -> bool:
        """Tell whether a wall that has just been built keeps the rules."""
        piece, joined, kinds = self._piece(post), self._joined, self._kinds
        if len(piece) > _LARGEST_PIECE:
            return False
        # A tree has one wall fewer than posts, and the border is one post.
        on_border = sum(kinds[each] for one in piece for each in joined[one])
        if on_border > 1 or sum(len(joined[one]) for one in piece) != (
                2 * len(piece) - 2 + on_border):
            return False
        for one in piece:
            for step in self._steps:
                near = one + step
                if near not in joined[one] and (
                        near in piece or on_border and self._on_border(near)):
                    return False
        first = min(post, other)
        beside = first - (self.stride if abs(post - other) == 1 else 1)
        return max(self._run(first), self._run(beside)) <= _LONGEST_RUN

    def _piece(self, post: int) -> list[int]:
        """List the free posts that walls join to a free post."""
        piece = [post]
        for one in piece:
            for other in self._joined[one]:
                if other not in piece and self._kinds[other] == _FREE:
                    piece.append(other)
        return piece

    def _on_border(self, post: int) -> bool:
        """Tell whether a post is on the border, or is joined to it."""
        if self._kinds[post] != _FREE:
            return self._kinds[post] == _BORDER
        return any(self._kinds[other] for one in self._piece(post)
                   for other in self._joined[one])

    def _run(self, cell: int) -> int:
        """Count the cells without a junction in the corridor of a cell."""
        ways = self._ways_out[self.walls[cell]]
        if len(ways) > 2:
            return 0
        length = 1
        for step in ways:
            here = cell + step
            while length <= _LONGEST_RUN and len(
                    onward := self._ways_out[self.walls[here]]) == 2:
                step = onward[1] if onward[0] == -step else onward[0]
                here, length = here + step, length + 1
        return length

    def _take_down(self, post: int) -> list[int]:
        """Remove the walls of a post's piece and of its mirror image."""
        piece = self._piece(post)
        for one in (*piece, *map(self._mirrored, piece)):
            for other in list(self._joined[one]):
                self._set_wall(one, other, False)
        return piece

    def _set_wall(self, post: int, other: int, closed: bool) -> None:
        """Build the wall between two posts, or remove it."""
        change = list.append if closed else list.remove
        change(self._joined[post], other)
        change(self._joined[other], post)
        first = min(post, other)
        if abs(post - other) == 1:
            self.walls[first] ^= NORTH
            self.walls[first - self.stride] ^= SOUTH
        else:
            self.walls[first] ^= WEST
            self.walls[first - 1] ^= EAST

    def _mirrored(self, post: int) -> int:
        """Return the post at the same place in the other half."""
        return post + self.stride - 1 - 2 * (post % self.stride)

"""Union-find: keeping track of which things belong to the same piece.

The things are numbers, and ``parent`` gives another number of the same piece
for each. Following the parents always ends at the smallest number of the
piece, its root, which is its own parent.
"""

from collections.abc import Callable, Iterable, Iterator, MutableSequence
from typing import TypeVar

_Link = TypeVar("_Link")


def join(parent: MutableSequence[int], links: Iterable[_Link],
         ends: Callable[[_Link], tuple[int, int]]) -> Iterator[_Link]:
    """Yield each link that connects two different pieces, and merge them.

    ``ends`` gives the two numbers that a link connects.
    """
    for link in links:
        first, second = ends(link)
        # Each search also halves the way to the root for the next one.
        while (above := parent[first]) != first:
            parent[first] = two_up = parent[above]
            first = two_up
        while (above := parent[second]) != second:
            parent[second] = two_up = parent[above]
            second = two_up
        if first != second:
            if first < second:
                parent[second] = first
            else:
                parent[first] = second
            yield link


def roots(count: int, pairs: Iterable[tuple[int, int]]) -> list[int]:
    """Return the root of each number below ``count``, given linked pairs."""
    parent = list(range(count))
    for _ in join(parent, pairs, lambda pair: pair):
        pass
    # A parent is never larger than its child, so it has its root already.
    for number in range(count):
        parent[number] = parent[parent[number]]
    return parent

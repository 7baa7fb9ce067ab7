"""Union-find, which keeps track of which items are connected.

The items are numbers, and connected items form a set. ``parent[n]`` is an item
in the same set as ``n``. Following the parents always ends at the root, which
is the smallest number in the set and is its own parent.
"""

from collections.abc import Callable, Iterable, Iterator, MutableSequence
from typing import TypeVar

_Link = TypeVar("_Link")


def join(parent: MutableSequence[int], links: Iterable[_Link],
         ends: Callable[[_Link], tuple[int, int]]) -> Iterator[_Link]:
    """Yield each link that connects two different sets, and merge the sets.

    ``ends`` gives the two numbers that a link connects.
    """
    for link in links:
        first, second = ends(link)
        # Find both roots. Path halving makes later searches shorter.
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
    flatten(parent)
    return parent


def flatten(parent: MutableSequence[int]) -> None:
    """Make each number's parent its root."""
    # A parent is never larger than its child, so it has its root already.
    for number in range(len(parent)):
        parent[number] = parent[parent[number]]

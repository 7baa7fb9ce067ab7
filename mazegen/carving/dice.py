"""The source of every random choice.

A seed must name the same maze for ever, and ``random`` promises a stable
sequence only for ``random()``, one slow call a choice. These dice read
SHAKE-128 instead, which FIPS 202 fixes, a block of choices at a time.
Any change here changes every maze.
"""

import hashlib
import os
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from typing import TypeVar

from mazegen.planes import int_array

_Option = TypeVar("_Option")
_BLOCK_BYTES = 2048
_NUMBERS = struct.Struct(f"<{_BLOCK_BYTES // 4}I")


class Dice:
    """Endless streams of random choices, all decided by one seed."""

    def __init__(self, seed: int, purpose: bytes = b"") -> None:
        """Start the streams of a seed.

        Args:
            seed: Any integer.
            purpose: A word that makes these dice independent of its others.
        """
        key = b"%x:%s" % (seed, purpose)
        self._blocks = (_block(key + b"%d" % number) for number in count())

    def picks(self, options: Sequence[_Option]) -> Iterator[_Option]:
        """Return endless fair picks among at most 256 options.

        Args:
            options: What to pick from.
        """
        sides = len(options)
        roll = (bytes(range(sides)) * 256)[:256]
        unfair = bytes(range(256 - 256 % sides, 256))
        rolls = (block.translate(roll, unfair) for block in self._blocks)
        return map(list(options).__getitem__, chain.from_iterable(rolls))

    def numbers(self) -> Iterator[int]:
        """Return endless 32-bit numbers, to be taken modulo a length."""
        return chain.from_iterable(map(_NUMBERS.unpack, self._blocks))

    def shuffled(self, items: Iterable[int]) -> Iterator[int]:
        """Yield the items in random order, shuffling as they are asked for.

        Args:
            items: 32-bit integers.
        """
        deck = int_array(items)
        for last, number in zip(reversed(range(len(deck))), self.numbers()):
            drawn = number % (last + 1)
            yield deck[drawn]
            deck[drawn] = deck[last]


def _block(key: bytes) -> bytes:
    """Return the random bytes that a key names."""
    try:
        return hashlib.shake_128(key).digest(_BLOCK_BYTES)
    except ValueError:  # This is how OpenSSL reports a failed allocation.
        raise MemoryError from None


def random_seed() -> int:
    """Return a seed that nobody chose, short enough to type."""
    return int.from_bytes(os.urandom(4), "little")


def next_seed(seed: int) -> int:
    """Return the seed after this one; 2**32 pass before one comes again.

    Args:
        seed: Any integer.
    """
    return (seed * 1664525 + 1013904223) % 2**32

"""The source of every random choice.

A seed must always give the same maze. Python's ``random`` module promises a
stable sequence only for ``random()``, which costs one slow call for each
choice. This module uses the hash function SHAKE-128 instead. The FIPS 202
standard fixes its output, and one call gives a whole block of choices.

Any change to the values produced here changes every maze.
"""

import hashlib
import os
import struct
from collections.abc import Iterator, MutableSequence, Sequence
from itertools import chain, count
from typing import TypeVar

_Option = TypeVar("_Option")
_BLOCK_BYTES = 2048
_NUMBERS = struct.Struct(f"<{_BLOCK_BYTES // 4}I")


class Dice:
    """Endless streams of random choices, all decided by one seed.

    Attributes:
        blocks: The blocks of random bytes that all the streams draw from.
    """

    def __init__(self, seed: int) -> None:
        """Prepare the random numbers of a seed, which can be any integer."""
        self.blocks = blocks_of(key_of(seed))

    def picks(self, options: Sequence[_Option]) -> Iterator[_Option]:
        """Yield fair picks from at most 256 options, without end.

        A random byte picks the option at ``byte % len(options)``. The highest
        few bytes are dropped, or the first options would come up more often.
        """
        index_of_byte = bytes(byte % len(options) for byte in range(256))
        unfair_bytes = bytes(range(256 - 256 % len(options), 256))
        for block in self.blocks:
            for index in block.translate(index_of_byte, delete=unfair_bytes):
                yield options[index]

    def numbers(self) -> Iterator[int]:
        """Return an endless stream of random 32-bit numbers.

        To pick an index, take a number modulo the length of the list.
        """
        return chain.from_iterable(map(_NUMBERS.unpack, self.blocks))

    def deal(self, deck: MutableSequence[int]) -> Iterator[int]:
        """Yield the numbers of a deck in random order, which uses it up."""
        for last, number in zip(reversed(range(len(deck))), self.numbers()):
            drawn = number % (last + 1)
            yield deck[drawn]
            deck[drawn] = deck[last]


def key_of(seed: int) -> bytes:
    """Return a seed as bytes, in a way that is the same on every machine."""
    return f"{seed:x}:".encode()


def blocks_of(key: bytes) -> Iterator[bytes]:
    """Yield the hash of a key with 0 after it, then with 1, and so on."""
    for number in count():
        try:
            block = hashlib.shake_128(key + str(number).encode())
            yield block.digest(_BLOCK_BYTES)
        except ValueError:  # This is how OpenSSL reports a failed allocation.
            raise MemoryError from None


def random_seed() -> int:
    """Return a random seed that is short enough to type."""
    return int.from_bytes(os.urandom(4), "little")


def next_seed(seed: int) -> int:
    """Return the next seed in a sequence that repeats after 2**32 seeds."""
    # These two numbers are a well-known pair that gives so long a sequence.
    return (seed * 1664525 + 1013904223) % 2**32

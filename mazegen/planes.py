"""Arithmetic on planes: byte strings that hold one value for each cell.

A Python loop over a million cells takes a tenth of a second.
``bytes.translate`` and the bit operators of ``int`` do the same in C, in a
few milliseconds.
"""

import mmap
import operator
from array import array
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import islice

_ITEMS_AT_ONCE = 50_000
_BYTES_AT_ONCE = 2**17


def table(function: Callable[[int], int]) -> bytes:
    """Return the table with which ``translate`` applies a function.

    Args:
        function: Gives a byte for each byte.
    """
    return bytes(map(function, range(256)))


IS_SET = table(bool)
IS_ZERO = table(operator.not_)


def either(planes: Iterable[bytes | bytearray]) -> bytes:
    """Return the bitwise OR of planes of one length.

    Args:
        planes: At least one.
    """
    return _combine(operator.or_, planes)


def both(planes: Iterable[bytes | bytearray]) -> bytes:
    """Return the bitwise AND of planes of one length.

    Args:
        planes: At least one.
    """
    return _combine(operator.and_, planes)


def differences(planes: Iterable[bytes | bytearray]) -> bytes:
    """Return the bitwise XOR of planes of one length.

    Args:
        planes: At least one.
    """
    return _combine(operator.xor, planes)


def zeros(length: int) -> mmap.mmap:
    """Return a plane of 0 to write to, at no cost for what is never touched.

    Args:
        length: Its bytes. The system clears a page when it is first used.
    """
    return mmap.mmap(-1, length, access=mmap.ACCESS_COPY)


def int_array(numbers: Iterable[int]) -> "array[int]":
    """Return an array of numbers, filled in turns with other threads.

    Args:
        numbers: 32-bit integers. Millions from an iterator written in C would
            otherwise hold the interpreter for seconds.
    """
    remaining, result = iter(numbers), array("i")
    while some := list(islice(remaining, _ITEMS_AT_ONCE)):
        result.fromlist(some)
    return result


def filled(typecode: str, value: int, length: int) -> "array[int]":
    """Return an array of one value, filled in turns with other threads.

    Args:
        typecode: As for ``array``.
        value: What each item is.
        length: How many there are.
    """
    result = array(typecode)
    while (missing := length - len(result)) > 0:
        result += array(typecode, [value]) * min(missing, _BYTES_AT_ONCE)
    return result


def _combine(operation: Callable[[int, int], int],
             planes: Iterable[bytes | bytearray]) -> bytes:
    """Fold planes with a bit operation, taking them as long integers."""
    planes = list(planes)
    size, pieces = len(planes[0]), []
    # In pieces, which stay in the cache and let other threads run between.
    for start in range(0, size, _BYTES_AT_ONCE):
        end = min(size, start + _BYTES_AT_ONCE)
        pieces.append(reduce(operation, [
            int.from_bytes(plane[start:end], "little") for plane in planes
        ]).to_bytes(end - start, "little"))
    return b"".join(pieces)

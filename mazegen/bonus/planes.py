"""Arithmetic on planes: byte strings that hold one value for each cell.

A Python loop over a million cells takes a tenth of a second.
``bytes.translate`` and the bit operators of ``int`` do the same in C, in a
few milliseconds.
"""

import mmap
import operator
from array import array
from collections.abc import Callable, Iterable
from itertools import islice
from typing import AnyStr

_ITEMS_AT_ONCE = 50_000
_BYTES_AT_ONCE = 2**17


def table(function: Callable[[int], int]) -> bytes:
    """Return a table that makes ``bytes.translate`` apply a function."""
    return bytes([function(byte) for byte in range(256)])


IS_SET = table(bool)
IS_ZERO = table(operator.not_)


def rows(plane: AnyStr, width: int) -> list[AnyStr]:
    """Cut a plane into its rows."""
    return [plane[start:start + width]
            for start in range(0, len(plane), width)]


def translated(plane: bytes | bytearray, lookup: bytes) -> bytes:
    """Return ``plane.translate(lookup)``, and let other threads run meanwhile.

    One call over the largest maze would hold the window up for several frames.
    """
    return b"".join(
        bytes(plane[start:start + _BYTES_AT_ONCE]).translate(lookup)
        for start in range(0, len(plane), _BYTES_AT_ONCE))


def either(planes: Iterable[bytes | bytearray]) -> bytes:
    """Return the bitwise OR of some planes of the same length."""
    return _combine(operator.or_, planes)


def both(planes: Iterable[bytes | bytearray]) -> bytes:
    """Return the bitwise AND of some planes."""
    return _combine(operator.and_, planes)


def differences(planes: Iterable[bytes | bytearray]) -> bytes:
    """Return the bitwise XOR of some planes."""
    return _combine(operator.xor, planes)


def zeros(length: int) -> mmap.mmap:
    """Return a writable plane of zeros, whose untouched parts cost nothing.

    The operating system only clears a page of memory when it is first used.
    """
    return mmap.mmap(-1, length, access=mmap.ACCESS_COPY)


def int_array(numbers: Iterable[int]) -> "array[int]":
    """Return an array of numbers, filled in batches so other threads can run.

    Reading millions of numbers at once from an iterator written in C would
    keep every other thread waiting for seconds.
    """
    remaining, result = iter(numbers), array("i")
    while some := list(islice(remaining, _ITEMS_AT_ONCE)):
        result.fromlist(some)
    return result


def filled(typecode: str, value: int, length: int) -> "array[int]":
    """Return an array that repeats one value.

    The array is filled in batches, so that other threads can run in between.
    """
    result = array(typecode)
    while (missing := length - len(result)) > 0:
        result += array(typecode, [value]) * min(missing, _BYTES_AT_ONCE)
    return result


def _combine(operation: Callable[[int, int], int],
             planes: Iterable[bytes | bytearray]) -> bytes:
    """Combine planes with a bit operation, treating each as a big integer."""
    first, *others = planes
    pieces = []
    # Small pieces fit in the CPU cache, and other threads can run in between.
    for start in range(0, len(first), _BYTES_AT_ONCE):
        end = min(len(first), start + _BYTES_AT_ONCE)
        number = int.from_bytes(first[start:end], "little")
        for other in others:
            number = operation(number,
                               int.from_bytes(other[start:end], "little"))
        pieces.append(number.to_bytes(end - start, "little"))
    return b"".join(pieces)

"""Dice that make further kinds of choice, for further purposes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from mazegen import dice as plain
from mazegen.bonus import planes

_Option = TypeVar("_Option")


class Dice(plain.Dice):
    """Dice that remember their seed."""

    def __init__(self, seed: int, purpose: bytes = b"") -> None:
        """Prepare the random numbers of a seed, which can be any integer.

        Dice with the same seed but a different ``purpose`` are independent.
        """
        super().__init__(seed)
        self.seed = seed
        if purpose:
            self.blocks = plain.blocks_of(plain.key_of(seed) + purpose)

    @classmethod
    def going_on_from(cls, dice: plain.Dice, seed: int) -> "Dice":
        """Return dice that share the random numbers of plain dice."""
        result = cls(seed)
        result.blocks = dice.blocks
        return result

    def chooser(self) -> Callable[[Sequence[_Option]], _Option]:
        """Return a function that picks one of any options that it is given."""
        numbers = self.numbers()
        return lambda options: options[next(numbers) % len(options)]

    def shuffled(self, items: Iterable[int]) -> Iterator[int]:
        """Yield 32-bit integers in random order, shuffling them on demand."""
        yield from self.deal(planes.int_array(items))

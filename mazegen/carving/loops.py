"""Adding loops to a perfect maze whose cells may have any shape."""

from collections.abc import Iterator, Sequence

from mazegen.base.dice import Dice
from mazegen.base.graph import Passage, Steps, join


def without_dead_ends(ways: list[Steps], possible: Sequence[Steps],
                      dice: Dice) -> Iterator[Passage]:
    """Open a wall of each dead end, into another dead end if there is one."""
    choose = dice.chooser()
    for cell, steps in enumerate(ways):
        if len(steps) == 1 and len(possible[cell]) > 1:
            walls = [step for step in possible[cell] if step not in steps]
            best = [step for step in walls if len(ways[cell + step]) == 1]
            passage = cell, cell + choose(best or walls)
            join(ways, [passage])
            yield passage

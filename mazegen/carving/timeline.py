"""The order in which a maze's passages were opened."""

from typing import NamedTuple


class Timeline(NamedTuple):
    """When each cell's east and south walls opened, one byte a cell."""

    east: bytes
    south: bytes

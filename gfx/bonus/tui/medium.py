"""The sizes that suit a terminal."""

from gfx.scene.scale import Scale
from gfx.scene.viewport import Medium

BLOCKS = Medium(
    (*(Scale(1, block) for block in (*range(1024, 128, -64),
                                     *range(128, 0, -1))),
     *map(Scale, range(2, 17))),
    largest_fit=8, margin=0, tight_margin=0, playable=3, play_pitch=3, ring=0,
    pointer_rise=0.5, smooth=False)
"""The medium for a terminal, whose pixels are half-block characters.

There are too few of these pixels to draw walls in an overview.
"""

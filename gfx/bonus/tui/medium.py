"""The sizes that suit a terminal."""

from gfx.bonus.scene.scale import Scale
from gfx.bonus.scene.viewport import Medium
from gfx.geometry import Rect, Size

_SCALES = (
    *(Scale(1, block) for block in range(1024, 128, -64)),
    *(Scale(1, block) for block in range(128, 0, -1)),
    *(Scale(pitch) for pitch in range(2, 17)))
_LARGEST_FIT = 8


def _fitting_a_terminal(cells: Size, area: Size) -> Scale:
    """Return the largest scale at which a whole maze fits, with no margin."""
    room = Rect(0, 0, *area)
    for scale in reversed(_SCALES):
        if scale.pitch <= _LARGEST_FIT and room.covers(scale.whole(cells)):
            return scale
    return _SCALES[0]


BLOCKS = Medium(_SCALES, _fitting_a_terminal, margin=0, tight_margin=0,
                playable=3, play_pitch=3, ring=0, pointer_rise=0.5,
                smooth=False)
"""The medium for a terminal, whose pixels are half-block characters.

There are too few of these pixels to draw walls in an overview.
"""

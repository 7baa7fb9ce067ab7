"""Two pixels as one character, for a terminal without colours."""

from gfx.scene.palette import BACKGROUND

# Without colour, a character can show only one of its two pixels. The pixel
# that comes later in this string is shown.
_RANKS = ",.*SE?YWAHP"


def plain_pair(upper: str, lower: str) -> str:
    """Return one uncoloured character for two pixels.

    A wall in only the lower pixel is drawn as an underscore. A wall in only
    the upper pixel is drawn as a quotation mark.
    """
    if upper == lower or upper in _RANKS or lower in _RANKS:
        return max(upper, lower, key=_RANKS.find)
    if BACKGROUND.plain in (upper, lower):
        return "_" if upper == BACKGROUND.plain else '"'
    return lower

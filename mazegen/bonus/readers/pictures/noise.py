"""Taking the noise out of a picture that has one pixel for each tile.

Noise looks like blur to the other modules, and no blurred picture can be read
at so small a scale. But blur leaves pixels that are halfway between dark and
light. If there are none, each pixel still says plainly what its tile is.
"""

from statistics import mean
from typing import TYPE_CHECKING, cast

from mazegen.bonus.readers.pictures.spots import COLOURFUL
from mazegen.bonus.readers.pictures.views import two_levels

if TYPE_CHECKING:
    from PIL.Image import Image

# A pixel's tint is how much colour it has that the walls or the floor lack.
# A mark has more than this.
_MARK_TINT = 100
_SAMPLE_ROWS = 61
_MOST_CLEAN_COLOURS = 1024


def removed(picture: "Image") -> "Image | None":
    """Return a picture in just one dark and one light colour, with its marks.

    The result is None unless the picture has noise, and each pixel is one tile
    and is plainly dark, plainly light or a coloured mark.
    """
    from PIL import ImageChops
    from PIL.ImageStat import Stat

    if not _has_one_pixel_a_tile(picture) or not _has_noise(picture):
        return None
    picture, grey = picture.convert("RGB"), picture.convert("L")
    light = _light_pixels(grey)
    tones = ImageChops.invert(light), light
    clean = picture.copy()
    for tone in tones:
        clean.paste(tuple(Stat(picture, tone).median), mask=tone)
    darkest, lightest = Stat(clean.convert("L")).extrema[0]
    tints = _tints(ImageChops.subtract(picture, clean, offset=128))
    marks = tints.point(lambda tint: 255 if tint > _MARK_TINT else 0)
    clean.paste(picture, mask=marks)

    # What is left, without the marks, must be nothing but noise.
    grey.paste(darkest, mask=marks)
    tints.paste(0, mask=marks)
    quarter = (lightest - darkest) // 4
    if any(grey.histogram()[darkest + quarter + 1:lightest - quarter]):
        return None
    usual = max(Stat(tints, tone).median[0] for tone in tones)
    return None if _has_dull_marks(tints, usual) else clean


def _has_one_pixel_a_tile(picture: "Image") -> bool:
    """Tell whether many walls, and many corridors too, are one pixel wide.

    To be quick, it looks only at some evenly spaced rows.
    """
    from PIL.Image import Resampling

    size = picture.width, min(picture.height, _SAMPLE_ROWS)
    sample = picture.resize(size, Resampling.NEAREST).convert("L")
    pixels: bytes = _light_pixels(sample).tobytes()
    runs = pixels.count(b"\0\xff")
    single = min(pixels.count(b"\0\xff\0"), pixels.count(b"\xff\0\xff"))
    return single > runs / 8


def _has_noise(picture: "Image") -> bool:
    """Tell whether any colour is neither wall, floor nor vivid."""
    if picture.getcolors(2):
        return False
    counted = picture.convert("RGB").getcolors(_MOST_CLEAN_COLOURS)
    if counted is None:
        return True
    # The two commonest are the walls and the floor, which may be vivid too.
    others = [cast(tuple[int, ...], rgb) for _, rgb in sorted(counted)[:-2]]
    return any(max(rgb) - min(rgb) <= _MARK_TINT for rgb in others)


def _light_pixels(grey: "Image") -> "Image":
    """Return a mask of the pixels that are nearer to light than to dark."""
    middle = mean(two_levels(grey.histogram()))
    return grey.point(lambda level: 255 if level > middle else 0)


def _has_dull_marks(tints: "Image", usual: int) -> bool:
    """Tell whether a pale or smeared mark would be removed with the noise.

    Noise seldom has more than three times its usual tint, and then only in
    single pixels. JPEG smears the colour of a mark over all those round it.
    """
    from PIL.ImageFilter import MedianFilter
    from PIL.ImageStat import Stat

    speck, smear = (Stat(image).extrema[0][1] - 3 * usual
                    for image in (tints, tints.filter(MedianFilter(3))))
    return bool(speck > COLOURFUL or smear > 0)


def _tints(picture: "Image") -> "Image":
    """Return how far each pixel's highest channel is from its lowest."""
    from PIL.ImageChops import darker, lighter, subtract

    red, green, blue = picture.split()
    return subtract(lighter(lighter(red, green), blue),
                    darker(darker(red, green), blue))

"""Opening an image with Pillow, as the pixels that a viewer would show."""

import io
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import TYPE_CHECKING

from mazegen.bonus.extras import require
from mazegen.errors import MazeError

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 450_000_000
"""The limit for a PNG with a stamp. This program writes none that is larger.

The largest shows a tall strip of triangles, printed with two pictures.
"""

MOST_UNSTAMPED_PIXELS = 50_000_000
"""The limit for an image whose pixels have to be looked at."""

# This is not Pillow's whole list, because reading EPS runs another program.
_FORMATS = "PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM"
# The numbers of some TIFF tags.
_BITS, _PHOTOMETRIC, _SAMPLE_FORMAT = 258, 262, 339
# Pillow scales the pixels of these PNGs, but not their transparent colour.
_TRANSPARENCY_SCALES = {"L;2": 85, "L;4": 17}


def open_image(data: bytes, name: str, last_frame: bool = False,
               keep_palette: bool = False,
               is_stamped_png: bool = False) -> "Image":
    """Return an image the right way up, with 8 bits for each channel.

    Of a GIF, it is the first frame, unless the last is asked for. With
    ``keep_palette``, an opaque image that has a palette stays in the mode P.
    A PNG with a stamp has the higher of the two limits.

    Raises:
        MazeError: Pillow is missing, or the image is damaged, too large, or
            of a kind that cannot be read faithfully.
    """
    require("image", f"the image {name}")
    from PIL import Image, ImageOps
    from PIL.PngImagePlugin import PngImageFile

    limit = MOST_PIXELS if is_stamped_png else MOST_UNSTAMPED_PIXELS
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # Image.open has a limit of its own, which is too low for ours.
            image = (PngImageFile(io.BytesIO(data)) if is_stamped_png else
                     Image.open(io.BytesIO(data), formats=_FORMATS))
            frames = getattr(image, "n_frames", 1) if (
                last_frame and image.format == "GIF") else 1
            # Twenty frames of a GIF count as one picture towards the limit.
            if image.width * image.height * max(1, frames / 20) > limit:
                raise Image.DecompressionBombError
            if frames > 1:
                image.seek(frames - 1)
            raw_mode = str(image.tile[0][3]) if image.tile else ""
            is_tiff = image.format == "TIFF"
            with _without_stderr() if is_tiff else nullcontext():
                image.load()
            with suppress(Exception):  # Viewers ignore malformed EXIF too.
                ImageOps.exif_transpose(image, in_place=True)
            if keep_palette and image.mode == "P" and (
                    not image.has_transparency_data):
                return image
            return _with_8_bits(image, raw_mode, name)
    except Image.DecompressionBombError:
        raise too_large(name) from None
    except (MazeError, MemoryError):
        raise
    except Exception:  # A damaged file can make Pillow raise anything.
        raise MazeError(f"{name} is damaged, or is not a "
                        f"{', '.join(_FORMATS)} image") from None


def too_large(name: str) -> MazeError:
    """Return the error for an image that has too many pixels."""
    return MazeError(f"{name} is too large: the limit is "
                     f"{MOST_UNSTAMPED_PIXELS // 10**6} megapixels")


def _with_8_bits(image: "Image", raw_mode: str, name: str) -> "Image":
    """Return an image in the mode L, LA, RGB or RGBA."""
    tags = getattr(image, "tag_v2", {})
    bits = tags.get(_BITS, (16,))[0]
    see_through = image.info.get("transparency")
    is_deep = image.mode[0] in "IF"
    if (is_deep and (image.mode == "F" or bits > 16
                     or tags.get(_SAMPLE_FORMAT, (1,)) != (1,))
            or raw_mode == "RGB;16B" and see_through is not None):
        raise MazeError(f"the pixels of {name} are of a kind that cannot be "
                        "read faithfully: save it as an 8-bit PNG")
    if is_deep:  # Pillow's convert() would clip the values, not scale them.
        values, every = image.convert("I"), range(2**16)
        flip = 255 if tags.get(_PHOTOMETRIC) == 0 else 0  # If so, 0 is white.
        image = values.point([min(255, value >> bits - 8) ^ flip
                              for value in every], "L")
        image.info.clear()
        if see_through is not None:
            image.putalpha(values.point([0 if value == see_through else 255
                                         for value in every], "L"))
        return image
    if raw_mode in _TRANSPARENCY_SCALES and see_through is not None:
        image.info["transparency"] *= _TRANSPARENCY_SCALES[raw_mode]
    mode = ("RGBA" if image.has_transparency_data else
            "L" if image.mode in ("1", "L") else "RGB")
    return image if image.mode == mode else image.convert(mode)


@contextmanager
def _without_stderr() -> Iterator[None]:
    """Silence stderr, where the C library libtiff prints its own errors."""
    with open(os.devnull, "wb") as nowhere:
        stderr = os.dup(2)
        try:
            os.dup2(nowhere.fileno(), 2)
            yield
        finally:
            os.dup2(stderr, 2)
            os.close(stderr)

"""The stamp: a copy of the maze that this program's pictures carry as text.

A stamp starts with a checksum, which stops matching if a pixel is changed.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

KEY = "comment"
"""The name of the PNG text chunk. Pillow calls a GIF's comment the same."""

_MOST_BYTES = 2**28
_PIXELS_A_BAND = 2**20
# A PNG of ours is less than 65,536 pixels wide, so its width starts with two
# zero bytes. The stamp comes right after the header and the palette.
_STAMPED_PNG = re.compile(
    rb"\x89PNG.{8}IHDR\0\0.{,2000}tEXt%b\0[0-9a-f]{8} " % KEY.encode(),
    re.DOTALL)


class Stamp(NamedTuple):
    """The text of a maze's file, and the parts that a hex file leaves out."""

    text: str
    extras: dict[str, Any]


def make(image: "Image", stamp: Stamp) -> bytes:
    """Return a stamp as the comment of an image."""
    if "mud" in stamp.extras:  # Its long list repeats the same numbers.
        packer = zlib.compressobj(zlib.Z_BEST_SPEED)
    else:  # This strategy suits the random digits of the walls.
        packer = zlib.compressobj(strategy=zlib.Z_RLE)
    packed = packer.compress(json.dumps(stamp).encode()) + packer.flush()
    return _checksum(image) + b" " + b64encode(packed)


def is_stamped_png(data: bytes) -> bool:
    """Tell whether a file is a PNG with a stamp, which may be out of date."""
    return bool(_STAMPED_PNG.match(data))


def read(image: "Image") -> Stamp | None:
    """Return a picture's stamp, if it has one and is unchanged."""
    comment = image.info.get(KEY, b"")
    with suppress(ValueError, RecursionError, zlib.error):  # It is no stamp.
        expected, packed = (comment.encode() if isinstance(comment, str)
                            else comment).split()
        if expected == _checksum(image):
            match json.loads(zlib.decompressobj().decompress(
                    b64decode(packed), _MOST_BYTES)):
                case [str(text), dict(extras)]:
                    return Stamp(text, extras)
    return None


def _checksum(image: "Image") -> bytes:
    """Return a checksum of the colours of the pixels.

    It takes a band of rows at a time, so that a large image is never copied.
    """
    checksum, rows = 0, 1 + _PIXELS_A_BAND // image.width
    for top in range(0, image.height, rows):
        band = image.crop((0, top, image.width, min(top + rows, image.height)))
        if band.mode == "P":
            band = band.convert("RGB")
        checksum = zlib.crc32(band.tobytes(), checksum)
    return b"%08x" % checksum

"""The stamp: a copy of the maze that this program's pictures carry as text.

A stamp starts with a checksum, which stops matching if a pixel is changed.
"""

import json
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

KEY = "comment"
"""The name of the PNG text chunk. Pillow calls a GIF's comment the same."""

_MOST_BYTES = 2**28


class Stamp(NamedTuple):
    """The text of a maze's file, and the parts that a hex file leaves out."""

    text: str
    extras: dict[str, Any]


def make(image: "Image", stamp: Stamp) -> bytes:
    """Return a stamp as the comment of an image."""
    packer = zlib.compressobj(strategy=zlib.Z_RLE)  # It suits random digits.
    packed = packer.compress(json.dumps(stamp).encode()) + packer.flush()
    return _checksum(image) + b" " + b64encode(packed)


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
    """Return a checksum of the colours of the pixels."""
    pixels = image.convert("RGB") if image.mode == "P" else image
    return b"%08x" % zlib.crc32(pixels.tobytes())

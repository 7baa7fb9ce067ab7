"""The stamp: a copy of the maze that this program's pictures carry as text.

A stamp starts with a hash, which stops matching if any pixel is changed.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import TYPE_CHECKING

from mazegen.disk.images import MOST_PIXELS

if TYPE_CHECKING:
    from PIL.Image import Image

KEY = "comment"
"""The name of the PNG text chunk. Pillow calls a GIF's comment the same."""

_MOST_BYTES = 2**28


def make(image: "Image", maze: Callable[[], object]) -> bytes:
    """Return the stamp of what ``maze`` returns, if the image is readable."""
    if image.width * image.height > MOST_PIXELS:
        return b""
    text = json.dumps(maze(), separators=(",", ":"))
    return _hash(image) + b" " + b64encode(zlib.compress(text.encode(), 3))


def read(image: "Image") -> str | None:
    """Return the JSON in a picture's stamp, if the picture is unchanged."""
    stamp = image.info.get(KEY, b"")
    with suppress(ValueError, zlib.error):  # It may be any other comment.
        expected, packed = (stamp.encode() if isinstance(stamp, str)
                            else stamp).split()
        if expected == _hash(image):
            return zlib.decompressobj().decompress(b64decode(packed),
                                                   _MOST_BYTES).decode()
    return None


def _hash(image: "Image") -> bytes:
    """Return a hash of the colour and the transparency of every pixel."""
    return sha256(image.convert("RGBA").tobytes()).hexdigest().encode()

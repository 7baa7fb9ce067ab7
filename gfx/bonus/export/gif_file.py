"""Writing a GIF one frame at a time.

Pillow's own ``save`` keeps every frame in memory until the last has come.
Here each frame is compressed at once, and only the one before it is kept.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from PIL import GifImagePlugin, Image, ImageChops

from gfx.bonus.export.raster import stamp_of
from gfx.bonus.scene.palette import SHADES
from gfx.geometry import Point
from mazegen import Maze

FRAME_MILLISECONDS = 60

_LAST_FRAME_MILLISECONDS = 2500
# No GIF shows the heat map, so one of its shades can mean "transparent".
_TRANSPARENT = SHADES[-1]
_IS_0 = [255] + [0] * 255
_KEEP_EARLIER_FRAME = 1
_END_OF_FILE = b";"


@dataclass
class _Patch:
    """The part of a frame that has changed, and how long it is shown."""

    image: Image.Image
    corner: Point = (0, 0)
    transparent_tile: int | None = None
    milliseconds: int = FRAME_MILLISECONDS

    def compressed(self) -> bytes:
        """Return the patch as it stands in the file."""
        more = {}
        if self.transparent_tile is not None:
            more["transparency"] = self.transparent_tile
        return b"".join(GifImagePlugin.getdata(
            self.image, self.corner, duration=self.milliseconds,
            disposal=_KEEP_EARLIER_FRAME, **more))


def gif_file(frames: Iterable[Image.Image], maze: Maze) -> bytes:
    """Return a GIF that repeats for ever, and carries its maze in a stamp.

    The frames must be different images, of one size and with one palette.
    """
    remaining = iter(frames)
    shown = next(remaining)
    patch, parts = _Patch(shown), []
    for frame in remaining:
        if change := _change(shown, frame):
            parts.append(patch.compressed())
            shown, patch = frame, change
        else:
            patch.milliseconds += FRAME_MILLISECONDS
    patch.milliseconds += _LAST_FRAME_MILLISECONDS - FRAME_MILLISECONDS
    header, _ = GifImagePlugin.getheader(
        shown, info={"loop": 0, "comment": stamp_of(shown, maze)})
    return b"".join([*header, *parts, patch.compressed(), _END_OF_FILE])


def _change(earlier: Image.Image, frame: Image.Image) -> _Patch | None:
    """Return what turns one frame into the next, or None if they are equal."""
    difference = ImageChops.subtract_modulo(frame, earlier)
    box = difference.getbbox()
    if box is None:
        return None
    # The pixels that stay the same are transparent, which takes little room.
    image = frame.crop(box)
    image.paste(_TRANSPARENT, mask=difference.crop(box).point(_IS_0, "1"))
    return _Patch(image, box[:2], _TRANSPARENT)

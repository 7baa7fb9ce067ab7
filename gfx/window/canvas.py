"""Write pixels into an image buffer, in any of the pixel formats."""

from functools import lru_cache

from gfx.geometry import Point, Rect
from gfx.minilibx.protocol import Image, PixelFormat
from gfx.scene import font
from gfx.scene.palette import RGB, Palette
from gfx.scene.picture import Picture


def encode(colour: RGB, pixel_format: PixelFormat) -> bytes:
    """Return the bytes of one opaque pixel."""
    red, green, blue = colour
    if pixel_format == "RGB565":
        packed = red >> 3 << 11 | green >> 2 << 5 | blue >> 3
        return packed.to_bytes(2, "little")
    channels = {"R": red, "G": green, "B": blue, "A": 255}
    return bytes(channels[name] for name in pixel_format)


class Canvas:
    """An image with methods to draw rectangles, pictures and text on it."""

    def __init__(self, image: Image) -> None:
        """Make a canvas that draws on ``image``."""
        self.bounds = Rect(0, 0, image.width, image.height)
        self._image = image
        self._depth = len(encode((0, 0, 0), image.pixel_format))

    def fill(self, rect: Rect, colour: RGB) -> None:
        """Fill a rectangle, clipped to the canvas."""
        left, top, width, height = rect.within(self.bounds)
        if width:
            self._repeat(encode(colour, self._image.pixel_format) * width,
                         left, top, height)

    def picture(self, picture: Picture) -> None:
        """Paint a picture as wide as the canvas, from the top down."""
        buffer, line_bytes = self._image.pixels, self._image.line_bytes
        depth, pixel_format = self._depth, self._image.pixel_format
        pixels = bytearray(encode(picture.palette[0].rgb, pixel_format)
                           * self.bounds.width)
        channels = _channel_tables(picture.palette, pixel_format)
        previous, length = None, len(pixels)
        for start, row in zip(range(0, len(buffer), line_bytes), picture.rows):
            if row != previous:
                previous = row
                for offset, table in channels:
                    pixels[offset::depth] = row.translate(table)
            buffer[start:start + length] = pixels

    def text(self, corner: Point, text: str, size: int, ink: RGB,
             paper: RGB) -> int:
        """Draw text, and return the x coordinate just after its end.

        ``corner`` is the top left pixel. Each dot of the font is ``size``
        pixels wide. ``ink`` is the colour of the letters, and ``paper`` is the
        background colour.
        """
        left, top = corner
        rows = _text_rows(text, size, ink, paper, self._image.pixel_format)
        room = max(0, self.bounds.width - left) * self._depth
        for number, row in enumerate(rows):
            y = top + number * size
            if left >= 0 and 0 <= y <= self.bounds.height - size:
                self._repeat(row[:room], left, y, size)
        return left + len(rows[0]) // self._depth

    def _repeat(self, pixels: bytes | bytearray, left: int, top: int,
                height: int) -> None:
        """Copy one row of pixels into ``height`` consecutive lines."""
        buffer, line_bytes = self._image.pixels, self._image.line_bytes
        first, length = top * line_bytes + left * self._depth, len(pixels)
        for start in range(first, first + height * line_bytes, line_bytes):
            buffer[start:start + length] = pixels


@lru_cache(maxsize=4)
def _channel_tables(palette: Palette,
                    pixel_format: PixelFormat) -> list[tuple[int, bytes]]:
    """Return an (offset, lookup table) pair for each byte of a pixel.

    The table maps a tile to the value of that byte. A byte that is the same
    for every tile is left out.
    """
    channels = zip(*(encode(look.rgb, pixel_format) for look in palette))
    return [(offset, bytes(values)) for offset, values in enumerate(channels)
            if len(set(values)) > 1]


@lru_cache(maxsize=64)
def _text_rows(text: str, size: int, ink: RGB, paper: RGB,
               pixel_format: PixelFormat) -> list[bytes]:
    """Render text as one line of pixels for each row of the font."""
    dots = {"#": encode(ink, pixel_format) * size,
            ".": encode(paper, pixel_format) * size}
    return [b"".join(map(dots.__getitem__, row)) for row in font.render(text)]

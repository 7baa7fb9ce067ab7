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
        # A 16-bit screen keeps 5 bits of red, 6 of green and 5 of blue.
        packed = ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3)
        return packed.to_bytes(2, "little")
    channels = {"R": red, "G": green, "B": blue, "A": 255}
    return bytes(channels[name] for name in pixel_format)


class Canvas:
    """An image with methods to draw rectangles, pictures and text on it."""

    def __init__(self, image: Image) -> None:
        """Make a canvas that draws on ``image``."""
        self.bounds = Rect(0, 0, image.width, image.height)
        self._image = image
        self._pixel_bytes = len(encode((0, 0, 0), image.pixel_format))

    def fill(self, rect: Rect, colour: RGB) -> None:
        """Fill a rectangle, clipped to the canvas."""
        left, top, width, height = rect.within(self.bounds)
        if width:
            self._repeat(encode(colour, self._image.pixel_format) * width,
                         left, top, height)

    def picture(self, picture: Picture) -> None:
        """Paint a picture as wide as the canvas, from the top down.

        A pixel has one byte for each channel, such as red. For speed,
        ``translate`` looks one channel up for a whole row of tiles.
        """
        image = self._image
        # A channel that never changes, such as opacity, is set only here.
        first_colour = encode(picture.palette[0].rgb, image.pixel_format)
        pixels = bytearray(first_colour * image.width)
        channels = _channel_tables(picture.palette, image.pixel_format)
        previous = None
        for y, row in enumerate(picture.rows[:image.height]):
            if row != previous:  # Most rows are the same as the one above.
                for offset, table in channels:
                    # This slice is the same channel of every pixel.
                    pixels[offset::self._pixel_bytes] = row.translate(table)
                previous = row
            start = y * image.line_bytes
            image.pixels[start:start + len(pixels)] = pixels

    def text(self, corner: Point, text: str, size: int, ink: RGB,
             paper: RGB) -> int:
        """Draw text, and return the x coordinate just after its end.

        ``corner`` is the top left pixel. Each dot of the font is ``size``
        pixels wide. ``ink`` is the colour of the letters, and ``paper`` is the
        background colour.
        """
        left, top = corner
        rows = _text_rows(text, size, ink, paper, self._image.pixel_format)
        room = max(0, self.bounds.width - left) * self._pixel_bytes
        for number, row in enumerate(rows):
            y = top + number * size
            if left >= 0 and 0 <= y <= self.bounds.height - size:
                self._repeat(row[:room], left, y, size)
        return left + len(rows[0]) // self._pixel_bytes

    def _repeat(self, pixels: bytes | bytearray, left: int, top: int,
                height: int) -> None:
        """Copy one row of pixels into ``height`` consecutive lines."""
        buffer, line_bytes = self._image.pixels, self._image.line_bytes
        for y in range(top, top + height):
            start = y * line_bytes + left * self._pixel_bytes
            buffer[start:start + len(pixels)] = pixels


@lru_cache(maxsize=4)
def _channel_tables(palette: Palette,
                    pixel_format: PixelFormat) -> list[tuple[int, bytes]]:
    """Return an (offset, lookup table) pair for each byte of a pixel.

    The table maps a tile to the value of that byte. A byte that is the same
    for every tile is left out.
    """
    colours = [encode(look.rgb, pixel_format) for look in palette]
    tables = []
    for offset in range(len(colours[0])):
        table = bytes([colour[offset] for colour in colours])
        if len(set(table)) > 1:
            tables.append((offset, table))
    return tables


@lru_cache(maxsize=64)
def _text_rows(text: str, size: int, ink: RGB, paper: RGB,
               pixel_format: PixelFormat) -> list[bytes]:
    """Render text as one line of pixels for each row of the font."""
    dots = {"#": encode(ink, pixel_format) * size,
            ".": encode(paper, pixel_format) * size}
    return [b"".join([dots[dot] for dot in row]) for row in font.render(text)]

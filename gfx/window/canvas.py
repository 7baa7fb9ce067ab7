"""Writing pixels into an image buffer, whatever its layout."""

from collections.abc import Iterable
from functools import lru_cache

from gfx.geometry import Rect
from gfx.minilibx.protocol import Image, Layout
from gfx.palette import RGB
from gfx.window import font


def encode(colour: RGB, layout: Layout) -> bytes:
    """Return the bytes of one opaque pixel."""
    red, green, blue = colour
    if layout == "RGB565":
        packed = red >> 3 << 11 | green >> 2 << 5 | blue >> 3
        return packed.to_bytes(2, "little")
    channels = {"R": red, "G": green, "B": blue, "A": 255}
    return bytes(channels[name] for name in layout)


class Canvas:
    """An image, and the few ways in which the window draws on it."""

    def __init__(self, image: Image) -> None:
        """Draw on this image."""
        self.bounds = Rect(0, 0, image.width, image.height)
        self._image = image
        self._depth = len(encode((0, 0, 0), image.layout))

    def fill(self, rect: Rect, colour: RGB) -> None:
        """Fill a rectangle, as far as it is on the canvas."""
        left, top, width, height = rect.within(self.bounds)
        if width:
            self._repeat(encode(colour, self._image.layout) * width,
                         left, top, height)

    def tiles(self, rect: Rect, lines: Iterable[tuple[bytearray, int]],
              colours: tuple[RGB, ...]) -> None:
        """Fill a rectangle with lines of tiles, each with its height."""
        depth = self._depth
        pixels = bytearray(encode(colours[0], self._image.layout) * rect.width)
        channels = _channel_tables(colours, self._image.layout)
        top = rect.top
        for line, height in lines:
            for offset, table in channels:
                pixels[offset::depth] = line.translate(table)
            self._repeat(pixels, rect.left, top, height)
            top += height

    def text(self, left: int, top: int, text: str, size: int, ink: RGB,
             paper: RGB) -> int:
        """Write a text, ``size`` pixels a dot; return where it ends."""
        rows = _text_rows(text, size, ink, paper, self._image.layout)
        room = max(0, self.bounds.width - left) * self._depth
        for number, row in enumerate(rows):
            y = top + number * size
            if left >= 0 and 0 <= y <= self.bounds.height - size:
                self._repeat(row[:room], left, y, size)
        return left + len(rows[0]) // self._depth

    def _repeat(self, pixels: bytes | bytearray, left: int, top: int,
                height: int) -> None:
        """Copy a run of pixels into some lines, one below another."""
        buffer, line_bytes = self._image.pixels, self._image.line_bytes
        first, length = top * line_bytes + left * self._depth, len(pixels)
        for start in range(first, first + height * line_bytes, line_bytes):
            buffer[start:start + length] = pixels


@lru_cache(maxsize=4)
def _channel_tables(colours: tuple[RGB, ...],
                    layout: Layout) -> list[tuple[int, bytes]]:
    """List each byte of a pixel that varies, with its value for each tile."""
    channels = zip(*(encode(colour, layout) for colour in colours))
    return [(offset, bytes(values)) for offset, values in enumerate(channels)
            if len(set(values)) > 1]


@lru_cache(maxsize=64)
def _text_rows(text: str, size: int, ink: RGB, paper: RGB,
               layout: Layout) -> list[bytes]:
    """Return one line of pixels for each row of a text's dots."""
    dots = {"#": encode(ink, layout) * size, ".": encode(paper, layout) * size}
    return [b"".join(map(dots.__getitem__, row)) for row in font.render(text)]

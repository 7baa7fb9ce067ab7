"""Writing on an image of tiles, in the font of the window."""

from PIL import Image

from gfx.bonus.scene.palette import Tile
from gfx.geometry import Point
from gfx.scene import font

_INK_IF_SET = bytes.maketrans(b"#.", b"\xff\0")


def write(image: Image.Image, text: str, corner: Point, dot: int) -> None:
    """Write a line in white, with ``dot`` pixels for each dot of the font."""
    if not font.width(text):
        return
    rows = font.render(text)
    ink = Image.frombytes("L", (len(rows[0]), len(rows)),
                          "".join(rows).encode().translate(_INK_IF_SET))
    ink = ink.resize((ink.width * dot, ink.height * dot),
                     Image.Resampling.NEAREST)
    image.paste(Tile.HEADING, corner, ink)

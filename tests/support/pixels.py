"""Reading a board or words back from a picture, by the colours' names."""

import colorsys
import re

from PIL import ImageChops

from gfx.scene import font
from gfx.scene.palette import BACKGROUND

HUES = {"red": 0, "orange": 27, "amber": 41, "yellow": 52, "lime": 85,
        "green": 125, "cyan": 185, "blue": 228, "magenta": 302}


def colour_name(rgb):
    hue, saturation, value = colorsys.rgb_to_hsv(*(c / 255 for c in rgb))
    if value < 0.12:
        return "black"
    if saturation < 0.15:
        return "white" if value > 0.85 else "grey"
    if value < 0.7:
        return "dim"
    return min(HUES, key=lambda name: abs(
        (HUES[name] - hue * 360 + 180) % 360 - 180))


def colour_names(image):
    return {colour_name(rgb) for _, rgb in image.getcolors(2**15)}


def box_of(image, name):
    """The box around all pixels of a named colour, or None."""
    boxes = []
    # Pillow sets up a table of this size, so a larger limit would be slow.
    for _, rgb in image.getcolors(2**15):
        if colour_name(rgb) == name:
            same = [band.point(lambda v: 255 * (v == wanted))
                    for band, wanted in zip(image.split(), rgb)]
            boxes.append(ImageChops.darker(
                same[0], ImageChops.darker(*same[1:])).getbbox())
    if not boxes:
        return None
    left, top, right, bottom = zip(*boxes)
    return min(left), min(top), max(right), max(bottom)


def shows_words(image, words):
    return find_words(image, words) is not None


def find_words(image, words):
    """A point in words of light letters, at any size of font dot, or None."""
    pixels = image.convert("L").tobytes().translate(b"." * 128 + b"#" * 128)
    for size in 2, 3, 1:
        rows = [re.escape("".join(size * dot for dot in row))
                for row in font.render(words)]
        one_dot_down = f".{{{size * (image.width - font.width(words))}}}"
        if found := re.search(one_dot_down.join(rows), pixels.decode()):
            y, x = divmod(found.start(), image.width)
            return x + 3 * size, y + 3 * size
    return None


def split_panel(image):
    """A window's maze area, and the panel under it."""
    top, above = image.height - 1, (image.getpixel((0, 0)), BACKGROUND.rgb)
    while top and image.getpixel((0, top)) not in above:
        top -= 1
    return (image.crop((0, 0, image.width, top + 1)),
            image.crop((0, top + 1, image.width, image.height)))


def read_board(image, width, height, walls="white"):
    """Rows as checker.MazeFile.board gives them; None if there is no board."""
    box = box_of(image, walls)
    if box is None:
        return None
    left, top, right, _ = box
    wall = 1
    while (left + wall < right and top + wall < image.height and colour_name(
            image.getpixel((left + wall, top + wall))) == walls):
        wall += 1
    pitch, rest = divmod(right - left - wall, width)
    if rest or box[3] - top != height * pitch + wall or 2 * wall > pitch:
        return None
    marks = {walls: "#", "black": " ", "grey": "4", "cyan": ".",
             "magenta": "S", "red": "E", "orange": "t", "lime": "P"}

    def middle(position):
        return position // 2 * pitch + (
            (pitch + wall) // 2 if position % 2 else wall // 2)

    return ["".join(marks.get(colour_name(image.getpixel(
        (left + middle(x), top + middle(y)))), "?")
        for x in range(2 * width + 1)) for y in range(2 * height + 1)]

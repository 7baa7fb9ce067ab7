"""Pictures of mazes: choosing the best of the possible readings.

``margins`` finds the boxes that may hold the maze, and ``views`` reads each.
"""

import re
from typing import TYPE_CHECKING

from mazegen.bonus.readers.pictures import images, noise, stamps
from mazegen.bonus.readers.pictures.likeness import (
    is_like_a_spoilt_board, is_like_an_island, is_surely_a_maze, oddity,
)
from mazegen.bonus.readers.pictures.margins import Box, is_corner_of, layers
from mazegen.bonus.readers.pictures.views import Reading, View
from mazegen.bonus.readers.tiles import Tiles
from mazegen.errors import MazeError

if TYPE_CHECKING:
    from PIL.Image import Image

_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8|BM....\0|II[*+]\0|MM\0[*+]|RIFF....WEBP"
    rb"|P[1-6]\s+(#|\d+\s+\d+\s)", re.DOTALL)


def is_picture(data: bytes) -> bool:
    """Tell whether some bytes start as an image file does."""
    return bool(_SIGNATURE.match(data))


def read(data: bytes, name: str) -> Tiles | stamps.Stamp:
    """Return the tiles in a picture of a maze, or its stamp."""
    picture = images.open_image(data, name, last_frame=True, keep_palette=True,
                                is_stamped_png=stamps.is_stamped_png(data))
    if stamp := stamps.read(picture):
        return stamp
    if picture.width * picture.height > images.MOST_UNSTAMPED_PIXELS:
        raise images.too_large(name)
    picture = _on_paper(picture)
    found = _without_noise(picture) or _best_reading(picture)
    if not found:
        raise MazeError(f"{name} shows no maze that can be read: a picture "
                        "must show one upright maze of square cells inside a "
                        "solid outer wall")
    if found.doubt:
        raise MazeError(f"{name} {found.doubt}: use a larger or sharper "
                        "picture, with only the maze and its ends on it")
    return found.tiles


def _without_noise(picture: "Image") -> Reading | None:
    """Return a sure reading of a noisy picture that has one pixel a tile."""
    clean = noise.removed(picture)
    found = _best_reading(clean) if clean else None
    if not found or found.doubt or is_like_a_spoilt_board(found.tiles.rows):
        return None
    return found


def _best_reading(picture: "Image") -> Reading | None:
    """Return the most ordinary maze that any box of a picture shows."""
    grey = _with_most_contrast(picture)
    indexed = (picture.quantize(method=2) if picture.mode == "RGB" else
               picture if picture.mode == "P" else None)
    readings, area = [], 0
    in_doubt: list[Box] = []
    for depth, (box, is_light) in enumerate(layers(grey)):
        size = (box[2] - box[0]) * (box[3] - box[1])
        # A grey line along two sides of a maze may pass for its margin.
        if any(is_corner_of(box, whole) for whole in in_doubt):
            continue
        if size > area / 4 and (
                found := View(grey, indexed, box, is_light).reading()):
            rows = found.tiles.rows
            if depth > 2 and is_like_an_island(rows):
                continue
            if is_surely_a_maze(found.tiles):
                readings = [found]
                break
            readings.append(found)
            if found.doubt:
                in_doubt.append(box)
            area = max(area, size)  # A part of this maze is not another one.
    if len(readings) > 1:  # Sorting is slow, even for one large maze.
        readings.sort(key=lambda each: oddity(each.tiles.rows))
    return readings[0] if readings else None


def _on_paper(image: "Image") -> "Image":
    """Lay a transparent image on white, or on black if it is all light."""
    from PIL import Image

    if not image.mode.endswith("A"):
        return image
    alpha, opaque = image.getchannel("A"), image.convert(image.mode[:-1])
    has_dark = any(opaque.convert("L").histogram(
        alpha.point([0] * 128 + [255] * 128))[:128])
    paper = Image.new(opaque.mode, image.size, "white" if has_dark else 0)
    return Image.composite(opaque, paper, alpha)


def _with_most_contrast(picture: "Image") -> "Image":
    """Return the picture in grey, or one channel if the grey is too flat."""
    grey = picture.convert("L")
    histogram = grey.histogram()
    if any(histogram[:96]) and any(histogram[160:]):
        return grey
    from PIL.ImageStat import Stat

    picture = picture.convert("RGB")
    spread = Stat(picture).stddev
    if max(spread) < 2 * Stat(grey).stddev[0]:
        return grey
    return picture.getchannel(spread.index(max(spread)))

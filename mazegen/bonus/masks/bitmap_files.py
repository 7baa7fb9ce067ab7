"""Reading the pattern and mask files that a config names."""

import os
import re
from textwrap import dedent

from mazegen.bonus.files import read_file
from mazegen.bonus.masks import image_masks
from mazegen.bonus.masks.bitmap import parse_bitmap
from mazegen.bonus.masks.shapes import SHAPES
from mazegen.config.decoding import decode
from mazegen.errors import MazeError
from mazegen.pattern import Bitmap
from mazegen.walls import MAX_SIDE

_PATTERN_BYTES = 2**20
_MASK_BYTES = 200 * 2**20
_PATTERN_MARKS = str.maketrans("xX10 ", "###..")
_SIZE_LINE = re.compile(r"\A\s*\d+[ ,x]+\d+ *\n")
_IMAGE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff",
                  ".webp", ".pbm", ".pgm", ".ppm")


def read_pattern(path: str) -> Bitmap:
    """Return the picture in a pattern file.

    Raises:
        MazeError: The file cannot be read, or is not a picture drawn with
            ``#`` and ``.``.
    """
    try:
        text = decode(read_file(path, _PATTERN_BYTES), path)
    except MazeError as error:
        raise MazeError(
            f"{str(error).removesuffix(': save it as UTF-8')}; PATTERN takes "
            "42, none, text:WORDS or a text file of # and . (an outline or "
            "an image is a MASK)", "pattern") from None
    try:
        return parse_bitmap(text.split("\n"), path, "pattern")
    except MazeError:
        if set(text) - set("#xX1.0 \n"):
            raise
    # Where spaces are the open cells, an editor may have trimmed the lines.
    rows = _padded(dedent(text)) if set(text).isdisjoint(".0") else (
        [line.rstrip() for line in dedent(text).splitlines()])
    return parse_bitmap([row.translate(_PATTERN_MARKS) for row in rows], path,
                        "pattern")


def read_named_mask(word: str, folder: str) -> Bitmap:
    """Return the picture that a value of MASK names, with any prefix."""
    choice = next(filter(word.lower().startswith, image_masks.PREFIXES), "")
    name = os.path.expanduser(word[len(choice):].lstrip())
    return read_mask(os.path.join(folder, name), choice)


def read_mask(path: str, choice: str) -> Bitmap:
    """Return the picture in a mask file.

    The file's extension decides whether it is read as an image or as text.
    ``choice`` is the prefix that stood before an image's name, if any.

    Raises:
        MazeError: The file cannot be read, is too large, or marks no cells.
    """
    if path.lower().endswith(".svg"):
        raise MazeError(f"MASK cannot read {path}: save it as a .png", "mask")
    is_image = path.lower().endswith(_IMAGE_ENDINGS)
    try:
        data = read_file(path, _MASK_BYTES if is_image else 32 * 2**20)
        text = "" if is_image else decode(data, path)
    except MazeError as error:
        raise MazeError(
            f"{str(error).removesuffix(': save it as UTF-8')}; MASK takes "
            f"{', '.join(SHAPES)}, an image such as a .png, or a text file "
            "of # and .", "mask") from None
    if is_image:
        try:
            return image_masks.read(data, path, choice)
        except MazeError as error:
            raise MazeError(str(error), "mask") from None
    if choice:
        raise MazeError(f"{choice} only goes with an image", "mask")
    if "#" not in text and "x" in text.lower():
        rows = _padded(_SIZE_LINE.sub("", text))
        kinds = set("".join(rows))
        # Among spaces the X is the shape. Among dots it is what is left out.
        x, other = "#." if kinds <= set("xX ") else ".#"
        if len(kinds) < 5:  # More kinds would be ordinary text.
            return parse_bitmap(
                [re.sub("[^xX]", other, row).lower().replace("x", x)
                 for row in rows], path, "mask")
    return parse_bitmap(text.split("\n"), path, "mask")


def _padded(text: str) -> list[str]:
    """Return a text's lines, filled up with spaces to the same length."""
    lines = text.strip("\n").split("\n")
    width = max(len(line.rstrip()) for line in lines)
    if max(width, len(lines)) > MAX_SIDE:
        raise MazeError(f"a picture has at most {MAX_SIDE} cells a side")
    return [line.ljust(width)[:width] for line in lines]

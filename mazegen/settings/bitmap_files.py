"""Reading the pattern and mask files that a config names."""


from mazegen.decoding import decode, split_lines
from mazegen.errors import MazeError
from mazegen.files import read_file
from mazegen.images import open_image
from mazegen.layout.bitmap import Bitmap, parse_bitmap
from mazegen.layout.shapes import SHAPES

_PATTERN_BYTES = 2**20
_MASK_BYTES = 200 * 2**20
_LARGEST_SIDE = 2048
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
    return parse_bitmap(split_lines(text), path, "pattern")


def read_mask(path: str) -> Bitmap:
    """Return the picture in a mask file.

    The file's extension decides whether it is read as an image or as text.

    Raises:
        MazeError: The file cannot be read, is too large, or marks no cells.
    """
    is_image = path.lower().endswith(_IMAGE_ENDINGS)
    try:
        data = read_file(path, _MASK_BYTES if is_image else 32 * 2**20)
        text = "" if is_image else decode(data, path)
    except MazeError as error:
        raise MazeError(
            f"{str(error).removesuffix(': save it as UTF-8')}; MASK takes "
            f"{', '.join(SHAPES)}, an image such as a .png, or a text file "
            "of # and .", "mask") from None
    return (_read_image(data, path) if is_image
            else parse_bitmap(split_lines(text), path, "mask"))


def _read_image(data: bytes, path: str) -> Bitmap:
    """Return an image as rows of text, with ``#`` for dark, opaque pixels."""
    try:
        image = open_image(data, path)
    except MazeError as error:
        raise MazeError(str(error), "mask") from None
    from PIL import Image, ImageChops

    dark = image.convert("L").point([255] * 128 + [0] * 128)
    if image.mode.endswith("A"):
        dark = ImageChops.darker(dark, image.getchannel("A"))
    if max(dark.size) > _LARGEST_SIDE:
        dark = dark.crop(dark.point([0] * 128 + [255] * 128).getbbox())
        dark.thumbnail((_LARGEST_SIDE, _LARGEST_SIDE), Image.Resampling.BOX)
    marks = dark.tobytes().translate(b"." * 128 + b"#" * 128).decode()
    if "#" not in marks:
        raise MazeError(f"{path} has nothing that is dark and opaque, which "
                        "is what becomes the maze", "mask")
    return tuple(marks[start:start + dark.width]
                 for start in range(0, len(marks), dark.width))

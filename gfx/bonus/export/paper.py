"""Paper sizes and lengths, as the options give them."""

import re

from mazegen import MazeError

MM, INCH = 72 / 25.4, 72
"""The points in a millimetre and in an inch. A PDF measures in points."""

PAPERS = {"a4": (210 * MM, 297 * MM), "a5": (148 * MM, 210 * MM),
          "letter": (8.5 * INCH, 11 * INCH)}
_LONGEST_SIDE = 200 * INCH  # PDF readers allow no more.
_LONGEST_WITHOUT_UNIT = 60 * INCH
_NUMBER = r"[0-9]{1,5}(?:\.[0-9]{1,9})?"


def read_paper(text: str) -> tuple[float, float]:
    """Return the size in points of a paper such as a4, 6x9 or 297x210mm."""
    text = text.lower()
    if text in PAPERS:
        return PAPERS[text]
    size = re.fullmatch(f"({_NUMBER}) ?[x\u00d7] ?({_NUMBER}) ?(in|mm)?", text)
    if not size:
        raise MazeError(f"expected {', '.join(PAPERS)}, inches such as 6x9, "
                        f"or a size such as 297x210mm, not {text!r}")
    width, height = (float(side) * (MM if size[3] == "mm" else INCH)
                     for side in size.group(1, 2))
    if not size[3] and max(width, height) > _LONGEST_WITHOUT_UNIT:
        raise MazeError(f"{text} would be in inches, which is very large: "
                        f"write {text}mm or {text}in")
    if max(width, height) > _LONGEST_SIDE:
        raise MazeError("a side has at most 200 inches, or 5080 mm")
    return width, height


def read_millimetres(text: str) -> float:
    """Return the points in a length such as 6 or 6.35mm."""
    if not (length := re.fullmatch(f"({_NUMBER}) ?(mm)?", text)):
        raise MazeError(f"expected millimetres, 0 or more, not {text!r}")
    return float(length[1]) * MM

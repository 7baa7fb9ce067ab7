"""SVG for print: dark walls on white, each straight run of them one line."""

from collections.abc import Iterable, Iterator
from itertools import islice

from gfx.export.page import Options, Page
from gfx.scene import outlines
from gfx.scene.outlines import UNITS_A_CELL, Segment
from gfx.scene.palette import Tile, palette
from gfx.scene.picture import Scene
from mazegen import Progress

_PIXELS_A_UNIT = 12
# Renderers refuse a side of 32768 pixels, and libxml2 an attribute of 10 MB.
_LARGEST_SIDE = 8200
_STROKES_AN_ELEMENT = 20_000
_MARGIN = 1


def svg(page: Page, options: Options, progress: Progress) -> bytes:
    """Return an SVG of the board.

    Args:
        page: The maze.
        options: The user's choices.
        progress: Is told the share done.
    """
    board = page.board
    colour = ["#%02x%02x%02x" % look.rgb for look in palette(options.style)]
    width, height = (UNITS_A_CELL * side + 2 * _MARGIN
                     for side in (board.maze.width, board.maze.height))
    unit = min(_PIXELS_A_UNIT, _LARGEST_SIDE // max(width, height))
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="{-_MARGIN} {-_MARGIN} {width} {height}" '
        f'width="{width * unit}" height="{height * unit}">',
        f'<rect x="{-_MARGIN}" y="{-_MARGIN}" width="{width}" '
        f'height="{height}" fill="#ffffff"/>',
    ]
    parts += _group(f'id="pattern" fill="{colour[Tile.PATTERN]}"', (
        f"M{x} {y}h{dx}v{dy}h{-dx}z"
        for x, y, dx, dy in outlines.pattern(board)))
    if options.show_path:
        parts += _group(f'id="path" fill="none" stroke="{colour[Tile.PATH]}" '
                        'stroke-width="0.7" stroke-linecap="round"',
                        _strokes(outlines.path(board)))
    for mark in Scene.of(board).marks:
        (x, y), tile = outlines.centre(mark.cell), mark.tile
        parts.append(f'<circle id="{tile.name.lower()}" cx="{x}" cy="{y}" '
                     f'r="0.65" fill="{colour[tile]}"/>')
    parts += _group('id="walls" fill="none" stroke="#14161c" stroke-width='
                    '"0.22" stroke-linecap="square"',
                    _strokes(outlines.walls(board, progress)))
    return "\n".join([*parts, "</svg>\n"]).encode()


def _strokes(segments: Iterable[Segment]) -> Iterator[str]:
    """Yield the path data of each segment."""
    for x, y, dx, dy in segments:
        yield f"M{x} {y}v{dy}" if dy else f"M{x} {y}h{dx}"


def _group(attributes: str, strokes: Iterable[str]) -> Iterator[str]:
    """Yield a group of path elements, none of them too long."""
    remaining = iter(strokes)
    yield f"<g {attributes}>"
    while data := "".join(islice(remaining, _STROKES_AN_ELEMENT)):
        yield f'<path d="{data}"/>'
    yield "</g>"

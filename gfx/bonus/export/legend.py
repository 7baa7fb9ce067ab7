"""The lines that explain the colours in a picture of some searches."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from gfx.bonus.export.bitmap_text import write
from gfx.bonus.scene.palette import Tile
from gfx.bonus.watch.animation import COLOURS
from gfx.scene import font
from mazegen import Search

# These lengths are in dots of the font.
_SYMBOL, _WORD_START, _GAP, _LINE = 8, 11, 10, 13


def meanings_of(searches: Sequence[Search], is_moving: bool) -> dict[int, str]:
    """Return the word for each colour that a picture of some searches has.

    A colour that means different things for different solvers gets each word.
    """
    meanings = {Tile.ENTRY: "entry", Tile.EXIT: "exit"}
    for manner in dict.fromkeys(found.manner for found in searches):
        for tile, word in COLOURS[manner].items():
            earlier = meanings.get(tile, word)
            meanings[tile] = word if earlier == word else f"{earlier} / {word}"
    if not is_moving:
        del meanings[Tile.PLAYER]
    if searches[0].maze.mud_plane:
        meanings[Tile.MUD] = "mud"
    meanings[Tile.PATH] = "way"
    return meanings


def legend(meanings: dict[int, str], room: int, dot: int) -> Image.Image:
    """Return an image of centred lines, no more than ``room`` pixels wide."""
    lines: list[dict[int, str]] = [{}]
    for tile, word in meanings.items():
        if lines[-1] and _length({**lines[-1], tile: word}) * dot > room:
            lines.append({})
        lines[-1][tile] = word
    longest = max(map(_length, lines))
    image = Image.new("P", (longest * dot, len(lines) * _LINE * dot),
                      Tile.BLANK)
    for number, line in enumerate(lines):
        x, y = (longest - _length(line)) // 2, number * _LINE
        for tile, word in line.items():
            _draw_symbol(image, tile, x * dot, y * dot, _SYMBOL * dot)
            write(image, word, ((x + _WORD_START) * dot, y * dot), dot)
            x += _WORD_START + font.width(word) + _GAP
    return image


def _length(line: dict[int, str]) -> int:
    """Return the length of a line of symbols and words, in dots."""
    return sum(_WORD_START + font.width(word) + _GAP
               for word in line.values()) - _GAP


def _draw_symbol(image: Image.Image, tile: int, left: int, top: int,
                 side: int) -> None:
    """Draw a tile in the shape that it has in the maze."""
    pen = ImageDraw.Draw(image)
    right, bottom = left + side - 1, top + side - 1
    x, y = (left + right) / 2, (top + bottom) / 2
    if tile in (Tile.ENTRY, Tile.PLAYER):
        pen.ellipse((left, top, right, bottom), tile)
    elif tile == Tile.EXIT:
        pen.polygon([(x, top), (right, y), (x, bottom), (left, y)], tile)
    elif tile == Tile.PATH:
        pen.rectangle((left, y - side / 6, right, y + side / 6), tile)
    else:
        pen.rectangle((left, top, right, bottom), tile)

"""The figures of the chase, as small bitmaps.

In a sprite, ``#`` is the figure's own colour, ``o`` is white, ``x`` is dark,
and ``.`` is see-through.
"""

from functools import lru_cache
from itertools import groupby

from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.words import Sprite
from gfx.geometry import Rect
from mazegen.glyphs import parse_glyphs

_SPRITES = parse_glyphs("""
horns       cyclops     robot       jelly       mouse       scared
#.........# .....#..... ..#.....#.. ...#####... ########### ...........
##.......## ....###.... ..#.....#.. .#########. ##xx###xx## .......##..
###.###.### ...#####... ########### ##oo###oo## #xxxx#xxxx# .....#####.
.#########. ..##ooo##.. #ooo###ooo# ##ox###xo## #xxxx#xxxx# ...#####x##
.#oo###oo#. ..#ooxoo#.. #oxo###oxo# ########### ##xxxxxxx## .##########
.#oxo#oxo#. .##ooxoo##. #ooo###ooo# ########### ###xoxox### ##oo#oo####
.#########. .###ooo###. ########### .#########. ###xxxxx### ##ox#ox##x#
..#oxoxo#.. ########### ##xoxoxox## .#..#.#..#. ####xxx#### ###########
..#######.. ###xxxxx### ########### #..#...#..# #####x##### #x##xx#####
...#####... ########### .##.....##. .#..#.#..#. ########### ####xx##x##
.....#..... .##..#..##. ###.....### #..#...#..# ########### ###########
""")
# These are for the terminal, and for a window that is zoomed out.
_SMALL = dict(zip(_SPRITES.values(), parse_glyphs("""
horns cyclops robot jelly mouse scared
#..#  .##.    ####  .##.  ####  ...#
####  #oo#    o##o  ####  ####  .###
o##o  #oo#    ####  o##o  ####  #o#o
.##.  ####    #..#  #.#.  ####  ####
""").values()))
GHOSTS = [_SPRITES[name] for name in ("horns", "cyclops", "robot", "jelly")]
PLAYER = _SPRITES["mouse"]
"""The mouse is dark on a bright tile, so that it looks like no ghost."""
SCARED = _SPRITES["scared"]
"""A frightened ghost turns into blue cheese, which the mouse can eat."""
SYMBOLS = {PLAYER: "\u25a0", SCARED: "\u25e2"}
"""The characters that look like the small sprites, for a terminal."""
_INKS = {"o": Tile.HEADING, "x": Tile.BLANK}


@lru_cache(maxsize=64)
def spans(sprite: Sprite, tile: int, side: int) -> list[tuple[Rect, int]]:
    """Return the rectangles that draw a sprite in a square of some side."""
    if side < len(sprite):
        sprite = _SMALL[sprite]
    if side < len(sprite):  # There is no room for any shape.
        return [(Rect(0, 0, side, side), tile)]
    dot = side // len(sprite)
    margin, found = (side - dot * len(sprite)) // 2, []
    for y, row in enumerate(sprite):
        x = 0
        for mark, run in groupby(row):
            length = len(list(run))
            if mark != ".":
                found.append((Rect(margin + x * dot, margin + y * dot,
                                   length * dot, dot), _INKS.get(mark, tile)))
            x += length
    return found


def column(sprite: Sprite, tile: int, share: float) -> list[int | None]:
    """Return the tiles down a sprite, at some share of its width."""
    marks = [row[int(share * len(row))] for row in sprite]
    return [None if mark == "." else _INKS.get(mark, tile) for mark in marks]

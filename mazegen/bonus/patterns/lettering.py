"""Text patterns: words that are written in closed cells.

Any cell that a pattern encloses is closed too. The letters are therefore drawn
like stencils: each loop has a gap, so that the inside of the loop stays a
corridor. Letters are larger in a larger maze, but the gap is always one cell
wide.
"""

import unicodedata
from collections.abc import Iterator
from itertools import filterfalse

from mazegen.errors import MazeError, quoted
from mazegen.glyphs import parse_glyphs
from mazegen.pattern import Bitmap

PREFIX = "text:"
GAP = "+"
"""This marks the gap in a letter's loop, which is an open cell."""
_LONGEST = 200
_HEIGHT = 7
_LARGEST_SCALE = 4
# Each band is a line of characters, with their glyphs drawn below them.
_BANDS = """
A     B     C     D     E     F     G     H     I     J     K     L     M
##### ####. ##### ####. ####  ####  ##### #...# ###   ...#  #...# #...  #...#
#...# #..## #.... #..## #...  #...  #.... #...# .#.   ...#  #..## #...  ##.##
#...# #..## #.... #...# #...  #...  #.... #...# .#.   ...#  #.##. #...  #####
###+# #+##. #.... #...# ###.  ###.  #..## ##### .#.   ...#  ###.. #...  #.#.#
#...# #..## #.... #...# #...  #...  #...# #...# .#.   ...#  #.##. #...  #...#
#...# #..## #.... #..## #...  #...  #...# #...# .#.   #..#  #..## #...  #...#
#...# #+##. ##### #+##. ####  #...  ##### #...# ###   ####  #...# ####  #...#

N     O     P     Q     R     S     T     U     V     W     X     Y     Z
#...# .###. ##### .###. ##### ##### ##### #...# #...# #...# #...# #...# #####
##..# ##.## #...# ##.## #...# #.... ..#.. #...# #...# #...# ##.## #...# ...##
###.# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .###. ##.## ..##.
#.### #...# #+### #...# #+### ##### ..#.. #...# #...# #.#.# ..#.. .###. .##..
#..## #...# #.... #..## #.#.. ....# ..#.. #...# ##.## ##### .###. ..#.. ##...
#...# ##.## #.... ##.#. #.##. ....# ..#.. #...# .###. ##.## ##.## ..#.. #....
#...# .#+#. #.... .#+## #..## ##### ..#.. ##### ..#.. #...# #...# ..#.. #####

0     1     2     3     4     5     6     7     8     9     -     !     ?
####  .#.   ####. ##### #..#. ##### ##### ##### ##### ##### ...   #     ####
#..#  ##.   ...## ....# #..#. #.... #.... ....# #...# #...# ...   #     ...#
#..#  .#.   ....# ....# #..#. ####. #.... ...## #...# #...# ...   #     ...#
#..#  .#.   ..### .#### ##### ...## ##### ..##. #+### ###+# ###   #     .###
#..#  .#.   ###.. ....# ...#. ....# #...# ..#.. #...# ....# ...   #     .#..
#..#  .#.   #.... ....# ...#. ...## #...# ..#.. #...# ....# ...   .     ....
##+#  ###   ##### ##### ...#. ####. ###+# ..#.. ###+# ##### ...   #     .#..

'     .     ,     &     Γ     Δ     Θ     Λ     Ξ     Π     Σ     Φ     Ψ
#     .     ..    ###.. ####  ..#.. .###. ..#.. ##### ##### ##### ..#.. #.#.#
#     .     ..    #.+.. #...  .###. ##.## .###. ..... #...# ##... ##### #.#.#
.     .     ..    ###.. #...  .#.#. #...# .#.#. ..... #...# .##.. #.#.# #.#.#
.     .     ..    ####. #...  ##.## #.#.# ##.## .###. #...# ..##. +.#.+ #####
.     .     .#    #..## #...  #...# #...# #...# ..... #...# .##.. #.#.# ..#..
.     .     .#    #..#. #...  #...# ##.## #...# ..... #...# ##... ##### ..#..
.     #     ##    #+### #...  ##+## .#+#. #...# ##### #...# ##### ..#.. ..#..

Ω     Б     Д     Ж     З     И     Й     Л     У     Ц     Ч     Ш     Щ
.###. ##### .###. #.#.# ####. #...# .###. .#### #...# #..#. #...# #.#.# #.#.#.
##.## #.... .#.#. #.#.# ...## #..## ..... .#..# #...# #..#. #...# #.#.# #.#.#.
#...# #.... .#.#. ##### ...## #.### #..## .#..# #...# #..#. #...# #.#.# #.#.#.
#...# ##### .#.#. .###. .###. ###.# #.### .#..# ##### #..#. ##### #.#.# #.#.#.
##.## #...# .#.#. ##### ...## ##..# ###.# .#..# ....# #..#. ....# #.#.# #.#.#.
.#.#. #...# ##+## #.#.# ...## #...# ##..# .#..# ....# ##### ....# #.#.# ######
##.## #+### #...# #.#.# ####. #...# #...# ##..# ##### ....# ....# ##### .....#

Ъ     Ы      Ь    Э     Ю      Я     Є     Ґ    Џ     Љ      Њ      Ћ     Ђ
##... #....# #... ####. #.#### ##### .#### ...# #...# .###.. #.#... ###.. ###..
.#... #....# #... ...## #.#..# #...# ##... #### #...# .#.#.. #.#... .#... .#...
.#... #....# #... ....# #.#..# #...# #.... #... #...# .#.#.. #.#... .#... .#...
.#### ####.# #### .#### ###..# ###+# ####. #... #...# .#.### ###### .#### .####
.#..# #..#.# #..# ....# #.#..# ..#.# #.... #... #...# .#.#.# #.#..# .#..# .#..#
.#..# #..#.# #..# ...## #.#..# .##.# ##... #... ##### .#.#.# #.#..# .#..# .#..#
.#+## #+##.# #+## ####. #.#+## ##..# .#### #... ..#.. ##.#+# #.#+## .#..# .#.##
"""
# These letters look like others, or are spelled with others.
_SPELLINGS = str.maketrans({
    **dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEZHIKMNOPTYX")),
    **dict(zip("АВГЕКМНОПРСТФХІЈЅ", "ABΓEKMHOΠPCTΦXIJS")),
    **dict(zip("ØŁĐÐĦŦŊ\u2019", "OLDDHTN'")),
    "Æ": "AE", "Œ": "OE", "Þ": "TH", "ẞ": "SS"})
_GLYPHS = {" ": (".",) * _HEIGHT, **parse_glyphs(_BANDS)}


def as_text(words: str) -> str:
    """Return ``text:WORDS`` with the words in capitals and without accents.

    ``words`` is the text that follows the prefix.

    Raises:
        MazeError: The text is empty or too long, or a character has no glyph.
    """
    parts = "".join(
        each if each in _GLYPHS else unicodedata.normalize("NFKD", each)
        for each in unicodedata.normalize("NFC", words.upper()))
    letters = " ".join("".join(filterfalse(unicodedata.combining, parts))
                       .translate(_SPELLINGS).split())
    if not 0 < len(letters) <= _LONGEST:
        raise MazeError(f"a text pattern needs 1 to {_LONGEST} letters after "
                        f"{PREFIX}", "pattern")
    for letter in letters:
        if letter not in _GLYPHS:
            raise MazeError(
                "a text pattern has Latin, Greek and Cyrillic letters, digits "
                f"and - ! ? ' . , & but no {quoted(letter)}", "pattern")
    return PREFIX + letters


def bitmaps(text: str, width: int, height: int) -> Iterator[Bitmap]:
    """Yield the pictures of a text to try in a maze of the given size.

    The largest letters come first. For each size of letter, the widest layout
    comes first. ``text`` must be a result of ``as_text``.
    """
    wrapped = list(_wrapped(text))
    for scale in range(_LARGEST_SCALE, 0, -1):
        marks = str.maketrans({"#": "#" * scale, ".": "." * scale,
                               GAP: GAP.ljust(scale, "#")})
        for rows in wrapped:
            # Larger letters must leave most of the maze to its corridors.
            if scale == 1 or (20 * scale * len(rows[0]) <= 17 * width
                              and 2 * scale * len(rows) <= height):
                yield tuple(row.translate(marks)
                            for row in rows for _ in range(scale))


def _wrapped(text: str) -> Iterator[Bitmap]:
    """Yield a picture of the text on one line, then on ever shorter lines."""
    words = text.removeprefix(PREFIX).split()
    widest = len(_line(" ".join(words))[0])
    while widest >= max(len(_line(word)[0]) for word in words):
        lines = [words[0]]
        for word in words[1:]:
            if len(_line(f"{lines[-1]} {word}")[0]) <= widest:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        blocks = list(map(_line, lines))
        widest = max(len(block[0]) for block in blocks)
        yield tuple(("." * ((widest - len(row)) // 2) + row).ljust(widest, ".")
                    for block in blocks for row in ("", *block))[1:]
        widest -= 1


def _line(letters: str) -> Bitmap:
    """Draw letters side by side, with one open column between neighbours."""
    return tuple(map(".".join, zip(*map(_GLYPHS.__getitem__, letters))))

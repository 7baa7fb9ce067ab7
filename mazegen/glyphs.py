"""Parsing a bitmap font that is drawn as text in the source code."""


def parse_glyphs(bands: str) -> dict[str, tuple[str, ...]]:
    """Return the rows of each character's glyph.

    ``bands`` holds blocks of text, separated by empty lines. The first line of
    a block lists some characters, and each glyph is drawn below its character.
    """
    glyphs = {}
    for band in bands.strip().split("\n\n"):
        characters, *lines = [line.split() for line in band.splitlines()]
        for column, character in enumerate(characters):
            glyphs[character] = tuple(line[column] for line in lines)
    return glyphs

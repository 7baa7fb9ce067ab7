"""Reading a bitmap font from the form in which the source code shows it."""


def parse_glyphs(bands: str) -> dict[str, tuple[str, ...]]:
    """Return the rows of each character's glyph.

    The bands are separated by empty lines. The first line of a band lists
    some characters, and the glyph of each one stands below it.
    """
    return {character: tuple(rows) for band in bands.strip().split("\n\n")
            for character, *rows in zip(*map(str.split, band.splitlines()))}

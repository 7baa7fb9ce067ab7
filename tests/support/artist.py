"""Pictures of mazes as other people draw them, with no code of the product."""

import io
from random import Random

from PIL import Image, ImageDraw

COLOURS = [("black", "white")] * 3 + [
    ("white", "black"), ("navy", "lightyellow"), ("#333", "#ddd"),
    ("#0f0", "#012"), ("darkred", "white"), ("#48f", "black")]


def draw(board: list[str], wall: int, cell: int, margin: int = 0,
         ink: str = "black", paper: str = "white") -> Image.Image:
    """Draw rows in which # is wall. Walls and cells have their own widths."""
    def edge(at: int) -> int:
        return margin + at // 2 * (wall + cell) + at % 2 * wall

    image = Image.new("RGB", (edge(len(board[0])) + margin,
                              edge(len(board)) + margin), paper)
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(board):
        for x, mark in enumerate(row):
            if mark == "#":
                pen.rectangle((edge(x), edge(y), edge(x + 1) - 1,
                               edge(y + 1) - 1), ink)
    return image


def with_gaps(board: list[str]) -> list[str]:
    """Open the outer wall above the first cell and below the last."""
    return ["# " + board[0][2:], *board[1:-1], board[-1][:-2] + " #"]


def saved(image: Image.Image, kind: str = "PNG", **options: int) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def any_picture(board: list[str], random: Random,
                pitch: int) -> tuple[bytes, str]:
    """Draw a board in a random style; return the file, and that style."""
    scale = random.choice([1, 1, random.uniform(0.6, 1), random.uniform(1, 2)])
    pitch = max(2, round(pitch / scale + 0.49))
    wall = random.choice([1, 2, 2, 3, pitch // 4, pitch // 3, pitch // 2])
    wall = max(1, min(wall, pitch // 2))
    margin = random.choice([0, 1, wall, random.randrange(60)])
    colours = random.choice(COLOURS)
    image = draw(board, wall, pitch - wall, margin, *colours)
    smoothing = random.choice([Image.BILINEAR, Image.BICUBIC, Image.LANCZOS,
                               *[Image.NEAREST] * (wall * scale >= 1)])
    image = image.resize([round(side * scale) for side in image.size],
                         smoothing)
    quality = random.choice([0, 0, 95, 80, 65, 50])
    return (saved(image, "JPEG", quality=quality) if quality else saved(image),
            f"{pitch=} {wall=} {margin=} {colours} {scale=:.2f} {smoothing=} "
            f"{quality=}")

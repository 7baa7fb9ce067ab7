"""Pictures of mazes as other people draw them, with no code of the product."""

import io
from itertools import pairwise
from random import Random

from PIL import Image, ImageDraw, ImageOps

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


def draw_solution(image: Image.Image, cells: list[tuple[int, int]], wall: int,
                  cell: int, margin: int, shade: int, width: int) -> None:
    """Draw a grey line through the middles of some cells."""
    width = max(1, min(width, cell))
    first = margin + wall + (cell - width) // 2
    for step in pairwise(cells):
        (left, top), (right, bottom) = (
            [first + at * (wall + cell) for at in end] for end in sorted(step))
        image.paste((shade,) * 3, (left, top, right + width, bottom + width))


def with_gaps(board: list[str]) -> list[str]:
    """Open the outer wall above the first cell and below the last."""
    return ["# " + board[0][2:], *board[1:-1], board[-1][:-2] + " #"]


def saved(image: Image.Image, kind: str = "PNG", **options: int) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def surrounded(image: Image.Image, kind: str, ink: str, paper: str,
               random: Random) -> Image.Image:
    """Put a heading, a frame or a window's border round a picture."""
    if kind == "heading":
        image = ImageOps.expand(image, (4, 18, 4, 4), paper)
        ImageDraw.Draw(image).text((random.randrange(image.width // 2), 1),
                                   "Maze 12", ink)
        return image
    image = ImageOps.expand(image, random.randint(4, 20), paper)
    if kind == "frame":
        return ImageOps.expand(ImageOps.expand(
            image, random.randint(1, 9), random.choice([ink, "gray", "teal"])),
            random.choice([0, 10]), paper)
    image = ImageOps.expand(image, (2, 22, 2, 2),
                            random.choice(["#ccc", "#333", "#36c"]))
    ImageDraw.Draw(image).text((6, 5), "maze.png", "white")
    return image


def any_picture(board: list[str], random: Random, pitch: int,
                spots=(), around=(), solution=()) -> tuple[bytes, str]:
    """Draw a board in a random style; return the file, and that style.

    ``spots`` are the cells of the entry and the exit, if they are marked.
    ``solution`` has the cells of a way to draw in grey.
    """
    scale = random.choice([1, 1, random.uniform(0.6, 1), random.uniform(1, 2)])
    pitch = max(2, round(pitch / scale + 0.49))
    wall = random.choice([1, 2, 2, 3, pitch // 4, pitch // 3, pitch // 2])
    wall = max(1, min(wall, pitch // 2))
    margin = random.choice([0, 1, wall, random.randrange(60)])
    colours = random.choice(COLOURS)
    image = draw(board, wall, pitch - wall, margin, *colours)
    grey = None
    if solution:
        grey = (random.choice([105, 128, 128, 169, 192]),
                random.choice([1, 2, 3, wall, pitch // 3, pitch]))
        draw_solution(image, solution, wall, pitch - wall, margin, *grey)
    pen, inset = ImageDraw.Draw(image), random.choice([0, (pitch - wall) // 5])
    shape = random.choice([pen.rectangle, pen.ellipse])
    for cell, colour in zip(spots, (
            "magenta" if "#0f0" in colours else
            random.choice(["magenta", "green", "lime"]),
            "blue" if "darkred" in colours else "red")):
        x, y = (margin + wall + at * pitch + inset for at in cell)
        side = pitch - wall - 2 * inset - 1
        # Pillow draws nothing for an ellipse of one pixel.
        (shape if side else pen.rectangle)((x, y, x + side, y + side), colour)
    for kind in around:
        image = surrounded(image, kind, *colours, random)
    filters = [Image.BILINEAR, Image.BICUBIC, Image.LANCZOS]
    if wall * scale >= 1:  # Otherwise this one would drop whole walls.
        filters.append(Image.NEAREST)
    smoothing = random.choice(filters)
    image = image.resize([round(side * scale) for side in image.size],
                         smoothing)
    quality = random.choice([0, 0, 95, 80, 65, 50])
    return (saved(image, "JPEG", quality=quality) if quality else saved(image),
            f"{pitch=} {wall=} {margin=} {colours} {scale=:.2f} {smoothing=} "
            f"{quality=} {spots=} {inset=} {around=} {grey=}")

"""Pictures with one pixel a tile are read, whatever their noise and gaps."""

from random import Random

import pytest
from PIL import Image

from mazegen import Maze, MazeError
from tests.bonus.mazegen.readers.test_pictures import BOARD, MAZE, outcomes
from tests.bonus.support import artist

OPEN_CORNER = ["###########",
               "#     #   #",
               "  ### # # #",
               "S #   # # #",
               "  # ### # #",
               "# #     # #",
               "# ####### #",
               "# #     # #",
               "# # ### #  ",
               "#   #   #  ",
               "######### E"]


def picture_of(board, margin=0, colours=("black", "white")):
    """One pixel a tile, with a green spot for S and a red one for E."""
    picture = artist.draw(board, 1, 1, margin, *colours)
    for y, row in enumerate(board):
        for letter, colour in ("S", (0, 255, 0)), ("E", (255, 0, 0)):
            if letter in row:
                picture.putpixel((margin + row.index(letter), margin + y),
                                 colour)
    return picture


def with_noise(picture, most, share=1, is_grey=True):
    """Move a share of the black and white pixels towards grey."""
    random, noisy = Random(most), picture.copy()
    for y in range(picture.height):
        for x in range(picture.width):
            colour = picture.getpixel((x, y))
            if len(set(colour)) == 1 and random.random() < share:
                moves = [random.randint(0, most) for _ in colour]
                if is_grey:
                    moves = moves[:1] * 3
                noisy.putpixel((x, y), tuple(abs(level - move) for level, move
                                             in zip(colour, moves)))
    return noisy


def loaded(picture, *kind, **options):
    return Maze.from_text(artist.saved(picture, *kind, **options))


UNMARKED = [row.replace("S", " ").replace("E", " ") for row in BOARD]


@pytest.mark.parametrize("most, share, is_grey", [
    (3, 1, True), (15, 0.03, True), (60, 0.03, True), (70, 1, True),
    (3, 1, False), (30, 0.03, False), (70, 1, False)])
@pytest.mark.parametrize("margin", [0, 1, 4])
@pytest.mark.parametrize("colours", [("black", "white"), ("white", "black")])
def test_noise_in_walls_and_floor(most, share, is_grey, margin, colours):
    for board in BOARD, UNMARKED:
        picture = picture_of(board, margin, colours)
        assert loaded(with_noise(picture, most, share, is_grey)) == MAZE


def test_the_noise_of_a_jpeg():
    assert loaded(picture_of(UNMARKED), "JPEG", quality=85) == MAZE


@pytest.mark.parametrize("most", [0, 15])
@pytest.mark.parametrize("turn", [None, *Image.Transpose])
def test_an_exit_in_an_open_corner(turn, most):
    picture = with_noise(picture_of(OPEN_CORNER), most)
    found = loaded(picture if turn is None else picture.transpose(turn))
    assert (found.width, found.height, len(found.letters)) == (11, 11, 33)
    if turn is None:
        assert (found.entry, found.exit) == ((0, 3), (10, 10))


@pytest.mark.parametrize("width", [5, 9, 21])
@pytest.mark.parametrize("margin", [0, 1, 4])
@pytest.mark.parametrize("most", [0, 30])
def test_gaps_of_any_width(width, margin, most):
    """A margin of one pixel could pass for the outer wall of the negative."""
    edge = "#" + " " * width + "#" * (len(BOARD[0]) - width - 1)
    board = [edge, *UNMARKED[1:-1], edge[::-1]]
    found = loaded(with_noise(picture_of(board, margin), most))
    assert found == Maze.from_text("\n".join(board))
    assert (found.width, found.entry) == (len(edge), (1, 0))


def test_a_pixel_that_is_neither_dark_nor_light_is_refused():
    picture = with_noise(picture_of(UNMARKED), 30)
    picture.putpixel((2, 1), (128, 128, 128))
    with pytest.raises(MazeError):
        loaded(picture)


def test_a_dark_grey_solution_is_not_noise():
    picture = picture_of(UNMARKED)
    artist.draw_solution(picture, MAZE.path(), 1, 1, 0, 60, 1)
    with pytest.raises(MazeError):
        loaded(picture)


@pytest.mark.parametrize("quality", [75, 90, 95])
def test_spots_that_jpeg_has_smeared_are_not_noise(quality):
    with pytest.raises(MazeError):
        loaded(picture_of(OPEN_CORNER), "JPEG", quality=quality)


@pytest.mark.parametrize("seed", [
    29,  # Rescaling has doubled some rows and columns.
    1320])  # JPEG has taken all the colour out of the spots.
def test_misleading_noise(seed):
    [(outcome, style)] = outcomes([seed], [2, 3])
    assert outcome != "wrong", style

"""Pictures read back as the maze that they show, or not at all."""

from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps
from PIL.PngImagePlugin import PngInfo

from mazegen import ALGORITHMS, Maze, MazeError, MazeGenerator, read
from tests.bonus.support import artist
from tests.support.checker import MazeFile


def board_of(maze):
    return [row.replace("4", "#") for row in MazeFile(maze.to_text()).board()]


def random_case(seed, pitches, is_solved=False):
    random = Random(seed)
    width, height = random.randint(4, 16), random.randint(4, 12)
    spots = random.sample([(x, y) for x in range(width)
                           for y in range(height)], 2) if seed % 3 == 0 else ()
    maze = MazeGenerator(
        width, height, seed=seed, **dict(zip(("entry", "exit"), spots)),
        perfect=random.random() < 0.7, algorithm=random.choice(ALGORITHMS),
        pattern=None if spots else random.choice([None, "42"])).generate()
    board = board_of(maze)
    return maze, *artist.any_picture(
        artist.with_gaps(board) if seed % 4 else board, random,
        random.choice(pitches), spots,
        [kind for kind in ("heading", "frame", "window")
         if random.random() < 0.25], maze.path() if is_solved else ())


def outcomes(seeds, pitches, is_solved=False):
    for seed in seeds:
        maze, data, style = random_case(seed, pitches, is_solved)
        try:
            outcome = "right" if Maze.from_text(data) == maze else "wrong"
        except MazeError:
            outcome = "refused"
        yield outcome, f"{seed}: {maze.width}x{maze.height} {style}"


@pytest.mark.parametrize("pitches, count, most_refused", [
    (range(8, 33), 100, 10), (range(2, 8), 100, 70)], ids=["large", "small"])
def test_random_pictures(pitches, count, most_refused):
    faults = [each for each in outcomes(range(count), pitches)
              if each[0] != "right"]
    assert not [style for outcome, style in faults if outcome == "wrong"]
    assert len(faults) <= most_refused, faults


def test_a_grey_solution_is_never_a_wall():
    seeds = [
        *range(60),
        # The line may pass for closed cells, or lead to a finer grid,
        401, 702, 761, 794, 808, 1015, 1227, 1299, 1389, 1923, 2349, 2652,
        2670, 3882, 4116, 4872,
        975, 2421, 2676, 4506,  # pass for a wall between the two ends,
        4172, 6081, 6477,  # fill cells that then lose a side,
        6205, 9904,  # leave only a part of the maze to be read,
        7382, 9322]  # or let the rims of the walls pass for thin walls.
    assert not [style for outcome, style in outcomes(seeds, range(8, 33), True)
                if outcome == "wrong"]


@pytest.mark.parametrize("seed, pitches", [
    *((seed, range(4, 12)) for seed in (
        21855, 22270,  # The negative is a maze too.
        22332,  # The rim of a spot looks like a wall.
        20106, 20316, 20442, 21330,  # JPEG washes out a spot,
        20594, 20929,  # makes two up,
        22074)),  # or changes the entry's hue.
    *((seed, range(8, 33)) for seed in (
        870, 1998,  # A frame lies on the maze's grid.
        3085,  # A thick frame passes for closed cells.
        1623, 5343,  # A thin wall touches a spot.
        5917, 5956,  # A solid 42 has a stronger colour than thin walls.
        7035,  # A title bar passes for a faint wall.
        4573,  # The negative has a corridor nearly all round.
        1989, 3876, 4554, 4812)),  # A grid of half the pitch fits.
    *((seed, range(2, 8)) for seed in (
        126, 255, 1449, 6507,  # The spots are tiny.
        5739, 7689, 8394,  # A spot's colour runs over a wall.
        1697, 4427))])  # Rescaling doubles rows or columns of pixels.
def test_misleading_pictures(seed, pitches):
    [(outcome, style)] = outcomes([seed], pitches)
    assert outcome != "wrong", style


@pytest.mark.parametrize("seed", [99, 234, 263, 788, 793, 821, 1406])
def test_the_noise_of_a_jpeg_is_no_second_ink(seed):
    [(outcome, style)] = outcomes([seed], range(8, 33))
    assert outcome == "right", style


MAZE = MazeGenerator(13, 9, perfect=True, seed=3, pattern=None).generate()
BOARD = artist.with_gaps(board_of(MAZE))


@pytest.mark.parametrize("side", [1, 2, 3, 7])
@pytest.mark.parametrize("margin", [0, 1, 7])
@pytest.mark.parametrize("colours", [("black", "white"), ("white", "black")])
def test_blocks_of_any_size(side, margin, colours):
    def loaded(board):
        return Maze.from_text(artist.saved(
            artist.draw(board, side, side, margin, *colours), "GIF"))

    assert loaded(BOARD) == MAZE
    uneven = [row[:13] + row[12:] + row[-1] for row in BOARD]
    assert loaded(uneven) == Maze.from_text("\n".join(uneven).translate(
        {ord("S"): " ", ord("E"): " "}))


def test_transparency_a_frame_and_a_drawn_solution():
    picture = artist.draw(BOARD, 2, 14, 20)
    ImageDraw.Draw(picture).line([(29 + 16 * x, 29 + 16 * y)
                                  for x, y in MAZE.path()], "red", 5)
    framed = Image.new("RGB", (400, 300), "#222")
    framed.paste(picture, (50, 30))
    clear = Image.new("LA", picture.size)
    clear.putalpha(
        artist.draw(BOARD, 2, 14, 20, "white", "black").convert("L"))
    for each in picture, framed, clear:
        assert Maze.from_text(artist.saved(each)) == MAZE


def rings():
    picture = Image.new("L", (300, 300), 255)
    for at in range(10, 140, 16):
        ImageDraw.Draw(picture).arc((at, at, 300 - at, 300 - at), at * 7,
                                    at * 7 + 340, 0, 3)
    return picture


def half_a_wall():
    picture = artist.draw(BOARD, 2, 18)
    x = BOARD[1][::2].index(" ")
    ImageDraw.Draw(picture).rectangle((20 * x, 0, 20 * x + 1, 10), "black")
    return picture


def tiles_with_grid_lines():
    picture = artist.draw(BOARD, 20, 20, 0, "#222", "khaki")
    for at in range(0, picture.width, 20):
        picture.paste("brown", (at, 0, at + 2, picture.height))
        picture.paste("brown", (0, at, picture.width, at + 2))
    return picture


@pytest.mark.parametrize("picture", [
    rings(), half_a_wall(), Image.radial_gradient("L"), Image.new("L", (9, 9)),
    artist.draw(BOARD, 3, 13, 30).rotate(3, fillcolor="white"),
    tiles_with_grid_lines()], ids=lambda _: "")
def test_what_is_not_a_square_maze_is_refused_without_a_guess(picture):
    with pytest.raises(MazeError, match="^m.png shows no maze that can be "
                       "read: a picture must show one upright maze"):
        Maze.from_text(artist.saved(picture), "m.png")


def test_too_large_a_picture_is_refused():
    with pytest.raises(MazeError, match="^m.png .*50 megapixels"):
        Maze.from_text(artist.saved(Image.new("1", (7100, 7100))), "m.png")


@pytest.mark.parametrize("side", [1, 2, 5])
def test_walls_of_nearly_one_black_are_sharp(side):
    picture, random = artist.draw(BOARD, 1, 1).convert("L"), Random(1)
    picture.putdata([level or random.randint(0, 40)
                     for level in picture.tobytes()])
    picture = picture.resize((picture.width * side, picture.height * side),
                             Image.NEAREST)
    assert Maze.from_text(artist.saved(picture)) == MAZE


def test_a_gap_may_take_the_corners_beside_it():
    board = [*BOARD[:-1], BOARD[-1][:-5] + "   ##"]
    found = Maze.from_text(artist.saved(artist.draw(board, 4, 4)))
    assert (found.walls, found.exit) == (MAZE.walls, (11, 8))


@pytest.mark.parametrize("look", [[], ["--print"], ["--wall", "50"],
                                  ["--print", "--wall", "5"]])
@pytest.mark.parametrize("keys", [
    "SEED=1", "WIDTH=2 HEIGHT=1 PERFECT=True", "ENTRY=5,5 EXIT=random",
    "WIDTH=300 HEIGHT=200 PERFECT=True PATTERN=text:BOB",
    "WIDTH=30 PATTERN=text:MIA SEED=1",
    "WIDTH=29 HEIGHT=25 MASK=heart ENTRY=14,4 EXIT=auto",
    "WIDTH=40 HEIGHT=24 MASK=star ENTRY=auto EXIT=auto"])
def test_our_own_pictures(project, look, keys):
    project.run("config.txt", "--no-display", "--show-path", "--export",
                "m.png", *look, "--set", *keys.split())
    made, found = read(project.output), read(project.folder / "m.png")
    assert (found, found.format, found.notes) == (made, "picture", ())
    assert bool(found.outside) == ("MASK" in keys)

    with Image.open(project.folder / "m.png") as picture:  # Drop the stamp.
        found = Maze.from_text(artist.saved(picture))
    if "--print" in look and "MASK" in keys:  # Blank margins are not printed.
        made, found = (
            [line.strip("#") for line in str(maze).split("\n")
             if line.strip("#")] for maze in (made, found))
    assert found == made


@pytest.mark.parametrize("name, look", [
    ("m.png", []), ("m.png", ["--print"]), ("m.gif", [])])
@pytest.mark.parametrize("text", [
    "d3d7\nd6d7\n\n0,0\n0,1\nESW\n", "d3d7\nd6d7\n",
    "d157\nd6d3\n\n0,0\n3,1\nEEN\n"],
    ids=["unreachable cells", "no ends", "faults"])
def test_a_loaded_file_comes_back_as_it_was(project, name, look, text):
    (project.folder / "in.txt").write_text(text)
    project.run("--load", "in.txt", "--no-display", "--export", name, *look)
    drawn = text.replace("EEN", "EE")  # A path is drawn as far as it can go.
    assert read(project.folder / name) == Maze.from_text(drawn)


def test_an_arcade_board_comes_back_whole(project):
    for name in "m.png", "m.json":
        project.run("config.txt", "--no-display", "--export", name,
                    "--set", "ARCADE=True", "SEED=1")
    found, made = (read(project.folder / name) for name in ("m.png", "m.json"))
    assert found.house and found.to_dict() == made.to_dict()


def test_a_changed_picture_is_read_from_its_pixels(project):
    project.run("config.txt", "--no-display", "--export", "m.png")
    with Image.open(project.folder / "m.png") as picture:
        chunks = PngInfo()
        chunks.add_text("comment", picture.text["comment"])
        flipped = artist.saved(ImageOps.flip(picture), pnginfo=chunks)
    made = read(project.output)
    assert Maze.from_text(flipped).tiles() == made.tiles()[::-1]


@pytest.mark.parametrize("look", [[], ["--print"]])
def test_our_own_pictures_rescaled_as_jpeg(project, look):
    project.run("config.txt", "--no-display", "--export", "m.png", *look,
                "--set", "WIDTH=11", "HEIGHT=9", "EXIT=10,8", "SEED=1")
    with Image.open(project.folder / "m.png") as picture:
        scaled = ImageOps.contain(picture.convert("RGB"), (560, 560))
    data = artist.saved(ImageOps.expand(scaled, 20, "white"), "JPEG")
    assert Maze.from_text(data) == read(project.output)


@pytest.mark.parametrize("first, second, ends", [
    ("red", "blue", ((1, 1), (5, 4))), ("red", "green", ((5, 4), (1, 1))),
    ("blue", "magenta", ((5, 4), (1, 1))), ("red", "red", ((1, 1), (5, 4))),
    ("red", "white", ((0, 0), (12, 8)))])
@pytest.mark.parametrize("wall", [2, 10])
def test_coloured_cells_are_ends_and_never_walls(first, second, ends, wall):
    picture = artist.draw(BOARD, wall, 20 - wall)
    for colour, x, y in (first, 20, 20), (second, 100, 80):
        picture.paste(colour, (x + wall, y + wall, x + 20, y + 20))
    found = Maze.from_text(artist.saved(picture))
    assert (found.grid, found.entry, found.exit) == (MAZE.grid, *ends)


@pytest.mark.parametrize("kind", ["heading", "frame", "window"])
def test_what_is_around_a_maze(kind):
    picture = artist.surrounded(artist.draw(BOARD, 2, 14), kind, "black",
                                "white", Random(1))
    assert Maze.from_text(artist.saved(picture)) == MAZE


def test_last_frame_malformed_exif_and_big_tiff():
    picture = artist.draw(BOARD, 2, 14)
    for data in (
            artist.saved(Image.new("RGB", picture.size), "GIF", save_all=True,
                         append_images=[picture]),
            artist.saved(picture, exif=b"Exif\0\0not a TIFF header"),
            artist.saved(picture, "TIFF", big_tiff=True)):
        assert Maze.from_text(data) == MAZE

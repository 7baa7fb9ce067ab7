"""Words as patterns, and ends that are chosen."""

from collections import Counter
from string import ascii_uppercase, digits

import pytest

from mazegen import MazeError, MazeGenerator, read
from tests.support.checker import MazeFile, distances_in


def checked(*size, perfect=True, **arguments):
    generator = MazeGenerator(*size, perfect=perfect,
                              **{"seed": 1, **arguments})
    return MazeFile(generator.generate().to_text())


def shape(words, *size):
    closed = checked(*size, pattern=f"text:{words}").check(True).closed
    left, top = map(min, zip(*closed))
    return frozenset((x - left, y - top) for x, y in closed)


def test_every_character_has_a_shape_of_its_own():
    characters = ascii_uppercase + digits + "-!?'.,&ΓΔΘΛΞΠΣΦΨΩ"
    characters += "БДЖЗИЙЛУЦЧШЩЪЫЬЭЮЯЄҐЏЉЊЋЂ"
    assert len({shape(each, 9, 9) for each in characters}) == len(characters)
    assert shape("  zo\u00eb ", 30, 9) == shape("ZOE", 30, 9)
    assert shape("Øłßæ", 50, 9) == shape("OLSSAE", 50, 9)
    assert shape("ёжик νέα", 60, 9) == shape("EЖИK NEA", 60, 9)


@pytest.mark.parametrize("letter", "ABDOPQR0689")
@pytest.mark.parametrize("side, scale", [(9, 1), (30, 2), (60, 4)])
def test_the_inside_of_a_loop_stays_a_corridor(letter, side, scale):
    cells = shape(letter, side, side)
    row = 5 if letter == "6" else 2
    assert max(y for _, y in cells) + 1 == 7 * scale
    assert (2 * scale, row * scale) not in cells and (0, row * scale) in cells


def test_words_wrap_or_are_left_out_with_a_note():
    assert max(y for _, y in shape("HI BOB", 21, 17)) == 14
    generator = MazeGenerator(20, 15, pattern="text:EMMA")
    assert not generator.generate().pattern and "24x9" in generator.notes[0]


@pytest.mark.parametrize("words, fault", [
    ("", "1 to 200"), ("A" * 201, "1 to 200"), ("A\u4e2d", "\u4e2d"),
    ("A\x1b", r"\\x1b")])
def test_what_cannot_be_spelled(words, fault):
    with pytest.raises(MazeError, match=fault):
        MazeGenerator(9, 9, pattern=f"text:{words}")


@pytest.mark.parametrize("perfect", [True, False])
@pytest.mark.parametrize("mask", [None, "heart"])
@pytest.mark.parametrize("other", [(9, 4), "random"])
@pytest.mark.parametrize("name", ["entry", "exit"])
def test_auto_is_the_farthest_cell_on_the_edge(perfect, mask, other, name):
    file = checked(21, 19, perfect=perfect, mask=mask,
                   **{"entry": other, "exit": other, name: "auto"})
    chosen = getattr(file, name)
    far = distances_in(file.ways, *{file.entry, file.exit} - {chosen})
    assert chosen in file.edge()
    assert far[chosen] == max(map(far.get, file.edge()))


def test_two_autos_are_the_farthest_pair_of_a_perfect_maze():
    file = checked(15, 13, entry="Auto", exit="auto", mask="circle")
    assert len(file.path) == max(
        far for start in file.edge() for cell, far in
        distances_in(file.ways, start).items() if cell in file.edge())


SIDES = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}


def cells_at(file, word):
    dx, dy = SIDES[word]
    inside = set(file.bits) - file.beyond_edge()
    outward = {(x, y): x * dx + y * dy for x, y in inside}
    least, most = min(outward.values()), max(outward.values())
    return {(x, y) for x, y in inside if (x + dx, y + dy) not in inside
            and most - outward[x, y] < (most - least + 1) // 4}


@pytest.mark.parametrize("mask", [None, "heart", "star"])
@pytest.mark.parametrize("entry", SIDES)
@pytest.mark.parametrize("exit", SIDES)
def test_ends_by_side(mask, entry, exit):
    file = checked(25, 23, entry=entry, exit=exit.upper(), mask=mask)
    assert file.entry in cells_at(file, entry) and file.entry != file.exit
    far = distances_in(file.ways, file.entry)
    assert file.exit in cells_at(file, exit)
    assert far[file.exit] == max(map(far.get, cells_at(file, exit)))


@pytest.mark.parametrize("other", ["random", "auto", "left", "bottom"])
def test_a_side_of_one_cell_is_left_to_its_end(other):
    for seed in range(9):
        maze = MazeGenerator(1, 3, other, "top", True, seed).generate()
        assert maze.exit == (0, 0) != maze.entry
    for same in "top", (0, 0):
        with pytest.raises(MazeError, match="different cells"):
            MazeGenerator(1, 3, same, "top", True)


def test_sides_of_a_loaded_maze(tmp_path):
    (path := tmp_path / "apart.txt").write_text("d57\nd57\n")
    maze = read(path, "top", "bottom")
    assert (maze.entry[1], maze.exit[1], maze.solution) == (0, 1, "")
    assert read(path, (0, 1), "right").solution == "EE"


def test_random_ends_take_every_open_cell_and_leave_the_walls_alone():
    generator = MazeGenerator(3, 3, "random", "random", True, 1, pattern="#")
    first = generator.exit
    mazes = [generator.generate() for _ in range(800)]
    assert (mazes[0].seed, mazes[0].exit) == (1, first)
    for name in "entry", "exit":
        seen = Counter(getattr(maze, name) for maze in mazes)
        assert len(seen) == 8 and min(seen.values()) > 65
    assert generator.entry == mazes[-1].entry
    for maze in mazes[:20]:
        assert maze == MazeGenerator(3, 3, maze.entry, maze.exit, True,
                                     maze.seed, pattern="#").generate()


def test_one_cell_has_no_two_ends():
    with pytest.raises(MazeError, match="two cells"):
        MazeGenerator(1, 1, "auto", "random", perfect=True)

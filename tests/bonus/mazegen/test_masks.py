"""Outlines, judged by the independent checker."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazegen import ALGORITHMS, MazeError, MazeGenerator, analyse
from tests.bonus.support.engines import both_engines
from tests.support.checker import MOVES, MazeFile, cells_of, distances_in

pytestmark = both_engines
NECKS_AND_HOLES = ["#####...######", "#...#####.##.#", "#.#.#...######",
                   "#.###...#....#", "#.......#.####", "#########.####"]


def made(*size, perfect=True, **arguments):
    generator = MazeGenerator(*size, perfect=perfect,
                              **{"seed": 1, **arguments})
    maze = generator.generate()
    outside = {maze.cell_at(index)
               for index, place in enumerate(maze.outside) if place}
    file = MazeFile(maze.to_text()).check(perfect, outside)
    assert analyse(maze).kind == ("perfect" if perfect else "board")
    return file, outside, " ".join(generator.notes)


def inside(file):
    return set(file.bits) - file.closed


def pieces(cells):
    ways = {(x, y): cells & {(x + dx, y + dy) for dx, dy, _ in MOVES.values()}
            for x, y in cells}
    return {frozenset(distances_in(ways, cell)) for cell in cells}


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("perfect", [True, False])
def test_every_algorithm_in_both_modes(algorithm, perfect):
    for mask, size in product(
            ["heart", "circle", "star", "diamond", NECKS_AND_HOLES],
            [(14, 6), (28, 25), (41, 36)]):
        file, outside, notes = made(*size, perfect=perfect, mask=mask,
                                    algorithm=algorithm)
        assert len(file.closed - outside) == (0 if "42" in notes else 18)


@st.composite
def blots(draw):
    width = draw(st.integers(1, 12))
    return draw(st.lists(st.text("###.", min_size=width, max_size=width) | (
        st.just("#" * width)), min_size=1, max_size=10))


@settings(max_examples=400)
@given(blots(), st.sampled_from(ALGORITHMS), st.booleans(), st.integers(),
       st.sampled_from([None, "auto", "random"]), st.sampled_from([None, "#"]))
def test_random_masks(rows, algorithm, perfect, seed, end, pattern):
    found = pieces(cells_of(rows, 0, 0))
    largest = max(map(len, found), default=0)
    try:
        file, outside, notes = made(
            len(rows[0]), len(rows), perfect=perfect, seed=seed, mask=rows,
            algorithm=algorithm, entry=end, exit=end, pattern=pattern)
    except MazeError as error:
        assert largest < 2 or not perfect and "two loops" in str(error)
        return
    kept = set(file.bits) - outside
    assert kept in found and len(kept) == largest
    assert ("pieces" in notes) == (len(found) > 1)
    assert len(file.closed - outside) == (pattern == "#"
                                          and "without it" not in notes)
    assert end != "auto" or {file.entry, file.exit} <= file.edge()


def test_it_is_scaled_in_proportion_centred_and_without_its_margins():
    rows = [".....", ".###.", ".#.#.", ".###.", "....."]
    file, _, _ = made(20, 12, mask=rows)
    assert inside(file) == cells_of(["#" * 12] * 12, 4, 0) - cells_of(
        ["####"] * 4, 8, 4)
    assert inside(made(5, 5, mask=rows)[0]) == cells_of(rows, 0, 0)


@pytest.mark.parametrize("name, share", [
    ("circle", 0.785), ("diamond", 0.5), ("star", 0.43), ("heart", 0.57)])
def test_named_shapes_are_symmetric_and_fill_their_share(name, share):
    cells = inside(made(61, 61, mask=name.upper(), pattern=None)[0])
    assert cells == {(60 - x, y) for x, y in cells}
    assert len(cells) / 61 ** 2 == pytest.approx(share, abs=0.03)


def test_an_end_outside_moves_to_the_nearest_cell_that_is_free():
    file, _, notes = made(5, 3, entry=(0, 0), exit=(1, 0),
                          mask=[".....", ".....", "..###"])
    assert (file.entry, file.exit) == ((2, 2), (3, 2))
    assert "entry 0,0 is outside the mask, so it moves to 2,2" in notes


def test_the_pattern_moves_off_a_hole():
    rows = ["#" * 30] * 6 + ["#" * 12 + "..." + "#" * 15] * 3 + ["#" * 30] * 6
    file, outside, _ = made(30, 15, mask=rows)
    assert len(file.closed - outside) == 18


@pytest.mark.parametrize("arguments, words", [
    (dict(mask=["..."]), "no # in the picture"),
    (dict(mask="hart"), "heart, circle"), (dict(mask=7), "heart, circle"),
    (dict(mask=["#.#", ".#.", "#.#"]), "no two cells"),
    (dict(mask=["###"], perfect=False), "two loops inside its mask")])
def test_a_mask_that_cannot_hold_a_maze(arguments, words):
    with pytest.raises(MazeError, match=words):
        MazeGenerator(3, 3, **{"perfect": True, **arguments})

"""A drawing, dressed up or damaged, gives its maze or an error.

For a longer run, set CASES=10000.
"""

import os
import re
from collections import Counter
from random import Random

import pytest

from mazegen import Maze, MazeError, MazeGenerator
from tests.support.checker import MazeFile

CASES = int(os.environ.get("CASES", 400))
ABOVE = ["My maze", "# map 1", "// level 3", "```", "=" * 12, "Maze 7, easy",
         "sep=,", "3", "", "## A small maze", "-" * 9]
BELOW = ["```", "S = start", "", "# is a wall, and E is the exit", "~~~"]
BOXES = dict(zip(range(16), " \u2575\u2576\u2514\u2577\u2502\u250c\u251c"
                 "\u2574\u2518\u2500\u2534\u2510\u2524\u252c\u253c"))


def blocks(board, random):
    wall, floor = random.choice(["# ", "#.", "10", "01", "W ", "* ", "X.",
                                 "\u2588 ", "@.", "T-", "\u2b1b\u2b1c"])
    wide = random.choice([1, 1, 2]) if floor == " " else 1
    gap = random.choice(["", "", " "]) if wide == 1 else ""
    return [gap.join({"#": wall * wide, " ": floor * wide}.get(
        mark, mark.ljust(wide)) for mark in row) for row in board]


def spaced(board, random):
    """Draw blocks with wide tiles, or with wide spaces between the tiles."""
    wall, floor = random.choice(["# ", "#.", "10", "$ ", "* ", "X.", "@."])
    wide, gap = random.choice([(1, random.randint(2, 6)),
                               (random.randint(3, 5), 0)])
    return [(" " * gap).join({"#": wall * wide, " ": floor * wide}.get(
        mark, mark.center(wide, floor)) for mark in row) for row in board]


def table(board, random):
    wall, floor = random.choice([("1", "0"), ("0", "1"), ("X", ""), "#."])
    rows = [[{"#": wall, " ": floor}.get(mark, mark) for mark in row]
            for row in board]
    if random.random() < 0.3:
        rows.insert(0, list(map(str, range(len(rows[0])))))
        if random.random() < 0.5:
            rows = [[str(y - 1) if y else "", *row]
                    for y, row in enumerate(rows)]
    return list(map(random.choice([",", ";", "\t", ", "]).join, rows))


def listed(board, random):
    rows = [[{"#": 1, " ": 0}.get(mark, mark) for mark in row]
            for row in board]
    return ["maze = [", *(f"    {row}," for row in random.choice([rows, [
        repr(row) for row in board]])), "]"]


def lines(board, random):
    width = random.randint(1, 3)
    post = random.choice(["+", "o", None])
    dash, bar = "-|" if post else "\u2500\u2502"

    def corner(x, y):
        return post or BOXES[sum(bit for bit, u, v in (
            (1, x, y - 1), (2, x + 1, y), (4, x, y + 1), (8, x - 1, y))
            if 0 <= v < len(board) and 0 <= u < len(board[0])
            and board[v][u] == "#")]

    return ["".join(
        (dash * width if mark == "#" and y % 2 == 0 else mark.center(width))
        if x % 2 else (bar if mark == "#" else " ") if y % 2 else corner(x, y)
        for x, mark in enumerate(row)) for y, row in enumerate(board)]


def damage(rows, random):
    """Mistype, leave out or add one character, or indent one row."""
    y = random.randrange(len(rows))
    x, typo = random.randrange(len(rows[y])), random.choice("3!q$k7")
    before, after = rows[y][:x], rows[y][x + 1:]
    choices = [before + typo + after, " " + rows[y],
               before + typo + rows[y][x:]]
    # Where empty fields are floor, one more of them is just another maze.
    if not (rows[y][x] in "X#" and re.search("[,;\t]", rows[y])):
        choices.append(before + after)
    rows[y] = random.choice(choices)


def with_items(board, random):
    """Put gold, food and monsters in some cells. None of them is the exit."""
    rows = list(map(list, board))
    for letter in random.choices("GFBgfb", k=random.randint(1, 3)):
        row = random.choice(rows[1::2])
        x = random.randrange(1, len(row), 2)
        if row[x] == " ":
            row[x] = letter
    return list(map("".join, rows))


def outcome(seed, twist=None):
    random = Random(seed)
    maze = MazeGenerator(random.randint(3, 12), random.randint(3, 9), "random",
                         "random", random.random() < 0.7, seed, random.choice(
                             ["backtracker", "prim", "division"]),
                         pattern=None).generate()
    board = MazeFile(maze.to_text()).board()
    form = random.choice([blocks, table, listed, lines])
    if twist == "items":
        board = with_items(board, random)
    form = {"lost line": lines, "wide spacing": spaced}.get(twist, form)
    rows = form(board, random)
    is_damaged = twist != "items" and random.random() < 0.5
    if is_damaged and twist == "lost line":
        del rows[random.randrange(len(rows))]
    elif is_damaged:
        damage(rows, random)
    indent = " " * random.choice([0, 0, 4])
    text = "\n".join([
        *random.sample(ABOVE, random.randrange(3)),
        *(indent + row for row in rows),
        *random.sample(BELOW, random.randrange(3))])
    try:
        found = Maze.from_text(text)
    except MazeError:
        return is_damaged, "refused", text
    # Damage may remove a mark, but then there is a warning.
    is_right = (found.width, found.walls) == (maze.width, maze.walls) and (
        found == maze or is_damaged and found.notes)
    return is_damaged, "right" if is_right else "wrong", text


@pytest.mark.parametrize("twist", [None, "lost line", "wide spacing", "items"])
def test_that_maze_or_an_error_but_never_another_maze(twist):
    results = [outcome(seed, twist) for seed in range(CASES)]
    counts = Counter(result[:2] for result in results)
    print(counts)
    assert not [text for _, verdict, text in results if verdict == "wrong"]
    assert counts[False, "refused"] <= counts[False, "right"] / 100

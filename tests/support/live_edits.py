"""The live edits of docs/defence.md, and what each must then show."""

import re
import sys

from tests.conftest import ROOT
from tests.support.desktop import App, wait_for
from tests.support.menu import Terminal
from tests.support.pixels import shows_words, split_panel
from tests.support.window import board_on

SECTIONS = dict(re.findall(
    r"^#+ (.*)\n((?:(?!#+ ).*\n)*)",
    (ROOT / "docs" / "defence.md").read_text("utf-8"), re.MULTILINE))
COMMAND = [sys.executable, "a_maze_ing.py"]


def apply_edit(copy, section):
    """Apply a section's diff to a copy, and return the files that changed."""
    diff, = re.findall(r"```diff\n(.*?)```", SECTIONS[section], re.DOTALL)
    files = set()
    for hunk in ("\n" + diff.rstrip()).split("\n--- ")[1:]:
        file, *lines = hunk.split("\n")
        old, new = ("".join(f"\n{line[1:]}" for line in lines
                            if line[0] != other) for other in "+-")
        assert (copy.folder / file).read_text().count(old) == 1, old
        copy.edit(file, old, new)
        files.add(file)
    return files


class MenuView:
    """The menu of a copy, in a terminal that is large enough."""

    def __init__(self, project):
        self.project = project
        self.terminal = Terminal([*COMMAND, "config.txt", "--terminal"],
                                 project.folder, (100, 50), {})
        self.text = self.terminal.read("Choice? (1-")

    def press(self, key):
        self.text = self.terminal.type(f"{key}\n", "Choice? (1-")

    def says(self, words):
        assert words in "".join([self.text, *self.terminal.status_lines])

    def shows(self, ansi, rgb):
        assert f"\x1b[{ansi}m" in self.text

    def counts(self, ansi, mark, number):
        assert self.text.count(f"\x1b[{ansi}m") == number

    def close(self):
        self.terminal.close()


class WindowView:
    """The window of a copy."""

    def __init__(self, project, desktop, build):
        self.project = project
        self.app = App(desktop, project.folder, build, "config.txt",
                       program=COMMAND).ready()

    def press(self, key):
        self.app.press(key)

    def says(self, words):
        wait_for(lambda: shows_words(self.app.screenshot(), words), words)

    def shows(self, ansi, rgb):
        def colours():
            area, _ = split_panel(self.app.screenshot())
            return [colour for _, colour in area.getcolors(2**15)]

        wait_for(lambda: rgb in colours(), f"the colour {rgb}")

    def counts(self, ansi, mark, number):
        def marks():
            board = board_on(self.app, self.project.maze()) or []
            return "".join(row[1::2] for row in board[1::2])

        wait_for(lambda: marks().count(mark) == number, f"{number} of {mark}")


def digits(view):
    return view.project.output.read_text().split("\n\n")[0].split()


def closed_cells(view):
    """The 7x5 cells in the middle of the file."""
    return [re.sub("[^f]", ".", row[7:14]).replace("f", "#")
            for row in digits(view)[5:10]]


def dead_ends(cells):
    return len(re.findall("[7bde]", cells))


def another_pattern(view):
    assert closed_cells(view) == ["#.#.###", "#.#..#.", "###..#.", "#.#..#.",
                                  "#.#.###"]
    view.counts(100, "4", 20)


def upper_case_digits(view):
    assert re.fullmatch("[0-9A-F]*F[0-9A-F]*", "".join(digits(view)))
    view.shows(100, (128, 131, 138))


def another_wall_colour(view):
    view.press("3")
    view.shows(105, (255, 130, 190))
    view.press("3")
    view.shows(43, (245, 218, 40))


def key_5(view):
    view.press("5")
    view.says(f"{dead_ends(''.join(digits(view)))} dead ends")


def path_shown(view):
    view.shows(46, (0, 190, 214))


def stored_turns(view):
    path = view.project.output.read_text().split()[-1]
    runs = re.findall("N+|E+|S+|W+", path)
    view.says(f"turns {len(runs) - 1}")


def marked_dead_ends(view):
    between_the_ends = "".join(digits(view))[1:-1]
    assert dead_ends(between_the_ends) > 10
    view.counts(103, "t", dead_ends(between_the_ends))


def upside_down(view):
    assert closed_cells(view) == ["..#.###", "..#.#..", "###.###", "#.....#",
                                  "#...###"]
    view.counts(100, "4", 18)


def sideways_corridors(view):
    cells = [int(digit, 16) for digit in "".join(digits(view))]
    across = sum(not bits & 2 for bits in cells)
    down = sum(not bits & 4 for bits in cells)
    assert across > 1.3 * down


def green_walls(view):
    view.shows(42, (62, 201, 84))


EDITS = {
    "Another pattern": another_pattern,
    "Longer corridors from side to side": sideways_corridors,
    "Upper-case digits": upper_case_digits,
    "Another wall colour": another_wall_colour,
    "Key 5 tells the number of dead ends": key_5,
    "Start with the path shown": path_shown,
    "Store something new in the maze, and show it": stored_turns,
    "Mark the dead ends": marked_dead_ends,
    "A config key that changes the maze": upside_down,
    "A config key that sets the wall colour": green_walls,
}
KEYS = {
    "Longer corridors from side to side": {"PERFECT": True},
    "Key 5 tells the number of dead ends": {"PERFECT": True},
    "Mark the dead ends": {"PERFECT": True},
    "A config key that changes the maze": {"UPSIDE_DOWN": True},
    "A config key that sets the wall colour": {"COLOUR": "Green"},
}

"""What the terminal's menu should print, and a terminal to read it in."""

import re

from tests.support.pseudo_terminal import PseudoTerminal

MENU = ("=== A-Maze-ing ===\n1. Re-generate a new maze\n"
        "2. Show / Hide the shortest path\n3. Rotate the wall colours\n"
        "4. Quit\nChoice? (1-4): ")
PROMPT = "Choice? (1-4): "
STATUS_LINE = r"(?<=\n)\d+x\d+[ ,].*"
CODES = {"#": 47, " ": 49, "4": 100, "S": 45, "E": 41, ".": 46}


def board(project, show_path=False):
    return project.maze().board(show_path, solid=False)


def drawing(rows, walls=47, position="  "):
    codes = {**CODES, "#": walls}
    return "".join("".join(f"\x1b[{codes[mark]}m{position}" for mark in row)
                   + "\x1b[0m\n" for row in rows)


def rows_in_half_blocks(text):
    """Play the escape sequences as a terminal would."""
    marks = {code: mark for mark, code in CODES.items()}
    rows = []
    for line in text.splitlines():
        assert line.endswith("\x1b[0m")
        upper = lower = ""
        for ink, paper, glyph in re.findall(r"\x1b\[(?:(\d+);)?(\d+)m(.)",
                                            line):
            ink, paper = marks.get(int(ink or 0) + 10), marks[int(paper)]
            upper += ink if glyph == "\u2580" else paper
            lower += ink if glyph == "\u2584" else paper
        rows += upper, lower
    return rows


class Terminal(PseudoTerminal):
    def read(self, until=PROMPT):
        data = b""
        while not (until and until.encode() in data) and (
                more := self.receive(30)):
            data += more
        text = data.decode().replace("\r\n", "\n")
        # These lines come from stderr, and are no part of the exact text.
        self.status_lines = re.findall(STATUS_LINE, text)
        return re.sub(rf"(SEED=|Tip: --tui).*\n|{STATUS_LINE}\n", "", text)

    def type(self, keys, until=PROMPT):
        self.send(keys)
        return self.read(until).removeprefix(keys)

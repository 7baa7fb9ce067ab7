"""--tui in a real pseudo-terminal, read back through a terminal emulator."""

import re
import shlex
import signal
import sys

import pyte
import pytest

from mazegen import Maze
from tests.conftest import needs_unix
from tests.support.desktop import PROGRAM, wait_for
from tests.support.pixels import colour_name
from tests.support.pseudo_terminal import PseudoTerminal
from tests.bonus.support.tiled_pixels import TILINGS, TiledFile, keys_along

pytestmark = needs_unix
ARROWS = {"N": "\x1b[A", "S": "\x1b[B", "E": "\x1b[C", "W": "\x1b[D"}
MARKS = {"white": "#", "yellow": "Y", "brown": "Y", "black": " ", "grey": "4",
         "brightblack": "4", "cyan": ".", "magenta": "S", "red": "E",
         "lime": "P", "orange": "t"}
COMMAND = [sys.executable, str(PROGRAM), "config.txt", "--tui"]


class Emulator(PseudoTerminal):
    def __init__(self, command, folder, size, env):
        super().__init__(command, folder, size,
                         {"TERM": "xterm-256color", **env})
        self.output = b""
        self.screen = pyte.Screen(*size)
        self.screen.write_process_input = self.send
        self.stream = pyte.ByteStream(self.screen)

    def until(self, condition, what):
        def done():
            self.settle(0.02)
            return condition()

        return wait_for(done, what)

    def settle(self, seconds):
        while data := self.receive(seconds):
            self.output += data
            self.stream.feed(data)

    def reads(self, words):
        self.until(lambda: words in "\n".join(self.screen.display), words)

    def pixels(self):
        def mark(colour):
            if re.fullmatch("[0-9a-f]{6}", colour):
                colour = colour_name(bytes.fromhex(colour))
            return MARKS.get(colour, "?")

        rows, screen = [], self.screen
        for y in range(screen.lines - (3 if screen.lines > 9 else 1)):
            line = [screen.buffer[y][x] for x in range(screen.columns)]
            rows += ("".join(mark(each.bg if each.data == " " else each.fg)
                             for each in line),
                     "".join(mark(each.bg) for each in line))
        return rows

    def board(self, width):
        """The middle of each position, and where the first pixel is."""
        rows = self.pixels()
        drawn = [y for y, row in enumerate(rows) if row.strip()] or [0]
        top = rows[drawn[0]]
        left, pitch = len(top) - len(top.lstrip()), len(top.strip()) // width
        self.origin = left, drawn[0], pitch
        middles = [at for start in range(0, 999, pitch or 999)
                   for at in (start, start + (pitch + 1) // 2)]
        return ["".join(rows[drawn[0] + y][left + x] for x in middles
                        if x < len(top.strip()))
                for y in middles if y <= drawn[-1] - drawn[0]]

    def sees(self, project, show_path=False):
        self.until(lambda: project.output.exists() and self.board(
            project.maze().width) == project.maze().board(show_path), "it")

    def mouse(self, button, cell, end="M"):
        left, top, pitch = self.origin
        x, y = (start + at * pitch + (pitch + 1) // 2
                for start, at in zip((left, top), cell))
        self.send(f"\x1b[<{button};{x + 1};{y // 2 + 1}{end}")

    def is_restored(self):
        """Every mode that was set is reset; return what was printed after."""
        text = self.output.decode()
        modes = {mode: state for group, state in re.findall(
            r"\x1b\[\?([\d;]+)([hl])", text) for mode in group.split(";")}
        states = map(modes.get, ("1049", "1002", "1003", "1006", "25", "7"))
        return list(states) == list("llllhh") and (
            text.rpartition("\x1b[?1049l")[2] + " ")

    def ends(self, status):
        self.until(lambda: self.process.poll() is not None, "the end")
        self.settle(0.05)
        assert self.process.returncode == status
        assert self.modes() == self.first_modes and self.is_restored()
        assert b"Traceback" not in self.output
        return self.is_restored()


@pytest.fixture
def tui(project):
    opened = []

    def start(*size, command=COMMAND, **env):
        opened.append(Emulator(command, project.folder, size or (80, 24), env))
        return opened[-1]

    yield start
    for each in opened:
        each.close()


@pytest.mark.parametrize("size, env, sequence", [
    ((80, 24), {}, b"48;5;"),
    ((200, 50), {"COLORTERM": "truecolor"}, b"48;2;"),
    ((80, 24), {"TERM": "xterm"}, b"[100m")], ids=["256", "true", "16"])
def test_the_screen_is_the_file(project, tui, size, env, sequence):
    user = tui(*size, **env)
    user.sees(project)
    user.reads("1 new maze  2 path  3 colour  4 quit")
    first = project.output.read_text()
    user.send("21")
    user.until(lambda: project.output.read_text() != first, "a new maze")
    user.sees(project, True)
    user.send("3")
    user.until(lambda: "Y" in "".join(user.pixels()), "yellow walls")
    assert {each for each in (b"48;5;", b"48;2;", b"[100m")
            if each in user.output} == {sequence}
    user.send("4")
    assert user.ends(0).count("SEED=") == 2 == user.output.count(b"SEED=")


def test_the_chase(project, tui):
    project.configure(21, 15, ARCADE=True)
    user = tui()
    user.reads("K chase")
    user.send("k")
    user.reads("score 0  lives 3")
    user.send(ARROWS["W"])
    user.until(lambda: re.search("score [1-9]", "".join(user.screen.display)),
               "a pellet eaten")
    user.send(" ")
    user.reads("paused")
    user.send("4")
    user.ends(0)


def test_no_color(project, tui):
    user = tui(80, 23, NO_COLOR="1")
    user.reads("path 41")
    user.send("2")
    user.reads("S.")
    board = project.maze().board(True)
    lines = [line.strip() for line in user.screen.display[:20] if line.strip()]
    walls = {"##": "#", "  ": " ", "# ": '"', " #": "_"}
    for line, upper, lower in zip(lines, board[::2], board[1::2]):
        for character, pair in zip(line, map("".join, zip(upper, lower))):
            assert character == next((mark for mark in "ES." if mark in pair),
                                     walls.get(pair, character))
    assert len(lines) == 16 and user.output.isascii()
    assert not re.search(rb"\x1b\[[\d;]*[1-9][\d;]*m", user.output)


def test_a_large_maze_shows_its_ends_and_its_42(project, tui):
    project.configure(60, 40)
    user = tui()
    user.reads("60x40")
    file = project.maze()
    shown = {mark: {(x - 10, y - 1) for y, row in enumerate(user.pixels())
                    for x, each in enumerate(row) if each == mark}
             for mark in "SE"}
    assert shown == {"S": {file.entry}, "E": {file.exit}}
    colours = {(x - 10, 2 * y + half - 1): (
        each.fg if each.data != " " and not half else each.bg)
        for y in range(21) for x, each in user.screen.buffer[y].items()
        for half in (0, 1)}
    assert {cell for cell, colour in colours.items()
            if colour == colours[min(file.closed)]} == file.closed


def test_a_tiny_terminal_and_a_resize(project, tui):
    user = tui(20, 5)
    user.until(lambda: {"S", "E"} <= set("".join(user.pixels())), "the ends")
    for key in "hcgsv \x1b[Ap":
        user.send(key)
        user.settle(0.01)
    user.settle(0.5)
    user.screen.resize(40, 130)
    user.resize(130, 40)
    user.send("f2")
    user.sees(project, True)
    user.send("\x1b")
    user.ends(0)


def test_the_wheel_and_a_drag(project, tui):
    user = tui(130, 40)
    user.sees(project)
    user.mouse(0, (19, 14))
    user.mouse(32, (5, 12))
    user.mouse(0, (4, 13), "m")
    user.until(lambda: project.maze().exit == (4, 13), "a new exit")
    user.sees(project)
    before = user.pixels()
    user.mouse(64, (3, 3))
    user.until(lambda: user.pixels() != before, "a zoom")
    user.mouse(65, (3, 3))
    user.sees(project)


def test_a_click_on_a_keys_name_presses_it(project, tui):
    def click(words):
        user.reads(words)
        (x, y), = [(line.index(words), y) for y, line
                   in enumerate(user.screen.display) if words in line]
        user.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    user = tui(130, 40)
    user.sees(project)
    click("2 path")
    user.sees(project, True)
    click("backtracker")
    click("path  3")
    user.sees(project)
    click("quit")
    user.ends(0)


def test_history_sizes_and_keys_that_do_nothing(project, tui):
    user = tui()
    user.sees(project)
    user.send("\x01\x1bm\x1b[6~")
    user.reads("16x12")
    user.send("\x7f")
    user.reads("20x15")
    user.send("\x04")
    assert user.ends(0).count("PERFECT=False") == 3


@pytest.mark.parametrize("view", "pv")
def test_playing_to_the_end(project, tui, view):
    user = tui()
    user.sees(project)
    path, keys, heading = project.maze().path, view, "E"
    for letter in path:
        turns = ("NESW".index(letter) - "NESW".index(heading)) % 4
        keys += "d" * turns + "w" if view == "v" else ARROWS[letter]
        heading = letter
    user.send(keys)
    user.reads(f"{len(path)} steps, shortest {len(path)}")


def test_only_what_changed_is_written(project, tui):
    user = tui(200, 50, COLORTERM="truecolor")
    user.reads("path 41")
    user.send("p")
    user.reads("0 steps")
    before = len(user.output)
    user.settle(0.4)
    assert len(user.output) == before
    user.send(ARROWS["E"])
    user.reads("1 step")
    user.settle(0.3)
    assert len(user.output) - before < 2000


@pytest.mark.parametrize("way", ["\x03", "SIGTERM"])
def test_signals_leave_the_terminal_as_it_was(project, tui, way):
    user = tui()
    user.sees(project)
    if way == "SIGTERM":
        user.process.send_signal(signal.SIGTERM)
    else:
        user.send(way)
    assert "SEED=42" in user.ends(0)


def test_ctrl_z_and_fg(project, tui):
    user = tui(command=["bash", "--norc", "--noediting", "-i"], PS1="ready$ ",
               HISTFILE="/dev/null")
    user.send(shlex.join(COMMAND) + "\n")
    user.sees(project)
    user.send("2\x1a")
    user.until(lambda: "Stopped" in (user.is_restored() or ""), "a stop")
    user.screen.reset()
    user.send("fg; echo status $?\n")
    user.until(lambda: user.board(20)[:1] == ["#" * 41], "the maze again")
    user.send("4")
    user.until(lambda: "status 0" in (user.is_restored() or ""), "the end")
    assert user.modes() == user.first_modes


@pytest.mark.parametrize("keys", ["", "g"])
def test_a_hang_up(project, tui, keys):
    user = tui()
    user.sees(project)
    user.send(keys)
    user.settle(0.01)
    user.hang_up()
    assert user.process.wait(30) == 0
    assert project.files() == {"config.txt", "maze.txt"}


def test_an_error_in_mid_frame(project, tui):
    user = tui(**project.hook(
        f"import sys; sys.path.insert(0, {str(PROGRAM.parent)!r})\n"
        "from gfx.bonus.first_person import corridor_view\n"
        "def fail(*_): raise MemoryError\n"
        "corridor_view.look = fail\n"))
    user.sees(project)
    user.send("v")
    assert re.search("SEED=42.*\nError: not enough memory", user.ends(1))


def test_without_a_terminal_or_blessed_the_menu_runs(project, tui):
    result = project.run("config.txt", "--tui", typed=b"4\n")
    assert "=== A-Maze-ing ===" in result.stdout
    assert result.stderr.splitlines()[1:] == [
        "Warning: no full screen, so using the menu: stdin and stdout must "
        "both be a terminal"]
    user = tui(**project.hook("import sys; sys.modules['blessed'] = None"))
    user.reads("Choice?")
    assert b"pip install blessed" in user.output


def test_the_menu_mentions_it_once(project, tui):
    user = tui(command=[*COMMAND[:-1], "--terminal"])
    user.send("2\n3\n4\n")
    user.until(lambda: user.process.poll() is not None, "the end")
    assert user.output.count(b"--tui") == 1


def test_an_unknown_escape_sequence_does_nothing(project, tui):
    user = tui()
    user.sees(project)
    for sequence in ("[14^", "[34~", "[a", "[[A", "Oa", "[1$", "\x1b[A",
                     "]11;rgb:14\x07", "P1$r4\x1b\\", "[M 41", "[?1;4c"):
        user.send(f"\x1b{sequence}2")
        user.settle(0.05)
    user.sees(project, show_path=True)
    user.send("4")
    assert user.ends(0).count("SEED=") == 1


def test_the_player_stands_out_from_the_trail(project, tui):
    user = tui(COLORTERM="truecolor")
    user.sees(project)
    user.send("p" + "".join(map(ARROWS.get, project.maze().path[:9])))
    user.reads("9 steps")
    user.until(lambda: "".join(user.pixels()).count("P") >= 4, "the player")
    assert "t" in "".join(user.pixels())


def test_too_old_a_blessed_counts_as_absent(project, tui):
    user = tui(**project.hook("import blessed; blessed.__version__ = '1.21'"))
    user.reads("Choice?")
    assert b"blessed 1.53 or later, not 1.21" in user.output


def test_building_with_the_mouse(project, tui):
    user = tui(130, 40)
    user.sees(project)
    user.send("b")
    user.reads("undo")
    user.mouse(35, (3, 3))
    user.mouse(0, (1, 10))
    user.mouse(32, (6, 10))
    user.mouse(0, (6, 10), "m")
    user.reads("maze-edited.txt")
    ways = Maze.from_text((project.folder / "maze-edited.txt").read_text())
    assert len({ways.step((x, 10), "E") is None for x in range(1, 6)}) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="it needs prlimit")
@pytest.mark.parametrize("way_out", ["4", "\x03"])
@pytest.mark.parametrize("writes_again", [True, False])
def test_unsaved_strokes_at_the_end(project, tui, way_out, writes_again):
    import resource

    user = tui()
    user.reads("4 quit")
    limits = resource.prlimit(user.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(user.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    user.send("b ")
    user.reads("not saved")
    if writes_again:
        resource.prlimit(user.process.pid, resource.RLIMIT_FSIZE, limits)
    user.send(way_out)
    words = user.ends(0 if writes_again else 1)
    assert ("hand work is saved to" in words) == writes_again
    assert ("Error: some hand work is lost" in words) != writes_again
    assert (project.folder / "maze-edited.txt").exists() == writes_again


def test_a_plugin_that_prints_fails_or_hangs(project, tui):
    (project.folder / "mine.py").write_text(
        "runs = []\ndef solve(maze, start, goal):\n print('so far')\n"
        " runs.append(1)\n while len(runs) > 1: pass\n yield 1 / 0")
    user = tui(command=[*COMMAND, "--plugin", "mine.py"])
    user.sees(project)
    user.send("s")
    user.reads("mine.py, line 6: ZeroDivisionError")
    user.send("s")
    user.reads("searching")
    assert b"so far" not in user.output
    user.send("4")
    assert user.ends(0).count("so far") == 2


@pytest.mark.parametrize("tiling", TILINGS)
def test_playing_another_tiling_to_the_exit(project, tui, tiling):
    project.configure(PERFECT=True)
    terminal = tui()
    terminal.sees(project)
    for name in TILINGS[:TILINGS.index(tiling) + 1]:
        terminal.send("x")
        terminal.reads(f" {name} ")
    assert "".join(terminal.pixels()).count("S") > 4, "it has zoomed in"
    file = TiledFile(project.tiling_file.read_text())
    codes = {"up": ARROWS["N"], "right": ARROWS["E"], "down": ARROWS["S"],
             "left": ARROWS["W"], "space": " ", "tab": "\t"}
    terminal.send("p" + "".join(map(codes.get, keys_along(file))))
    terminal.reads(f"{len(file.path) - 1} steps, shortest")

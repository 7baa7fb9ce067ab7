"""The other tilings under the one controller, with no display."""

import json
import random
import shlex
import sys

import pytest
from hypothesis import given, settings, strategies
from PIL import Image

from gfx.bonus.command.exporting import NoConfig
from gfx.bonus.command.more_options import parse_all
from gfx.bonus.command.series import Series
from gfx.bonus.explore.browse import Browse
from gfx.bonus.controller.viewer import Viewer
from gfx.bonus.explore.documents import loaded
from gfx.bonus.explore.starting import controller_for
from gfx.bonus.export.page import ExportOptions
from gfx.bonus.scene.charts import chart_of
from gfx.bonus.scene.palette import SHADES, Tile
from gfx.bonus.scene.viewport import PIXELS
from gfx.bonus.tilings.retiling import Retiler
from gfx.bonus.tilings.tiling_walk import TilingWalk
from gfx.bonus.tui.medium import BLOCKS
from gfx.keypress import KeyPress
from mazegen import SOLVERS, MazeGenerator
from tests.bonus.support.players import EIGHT_KEYS
from tests.bonus.support.tiled_pixels import TILINGS, TiledFile, keys_along
from tests.bonus.support.user import User
from tests.support.pixels import box_of

each_tiling = pytest.mark.parametrize("tiling", TILINGS)


def screen(user):
    return Image.frombytes("RGB", (800, 600), bytes(user.pixels()), "raw",
                           "BGRX").crop((0, 0, 800, 520))


def file_of(user):
    return TiledFile(user.saved())


def pixel(user, cell):
    controller = user.controller
    return controller.camera.viewport.pixel_of(
        controller.document.chart.place_of(cell))


def floors(user):
    """The tile just beside the middle of each cell."""
    rows = user.viewer.picture().rows
    return {cell: rows[y + 8][x] for cell in file_of(user).cells
            for x, y in [pixel(user, cell)]}


def drag(user, cell, to):
    user.viewer.pointer.grab(pixel(user, cell))
    user.viewer.pointer.drop(pixel(user, to))
    user.wait(0)


def test_x_goes_round_and_keeps_the_space_and_the_ends(tmp_path):
    user = User(tmp_path, entry=(15, 3), exit=(4, 11))
    first = user.controller.document.spec
    marks = [box_of(screen(user), name) for name in ("magenta", "red")]
    for tiling in TILINGS:
        user.press("x")
        assert file_of(user).tiling == tiling and tiling in user.reads()
        assert file_of(user).is_shown(screen(user))
        for name, earlier in zip(("magenta", "red"), marks):
            now = box_of(screen(user), name)
            assert all(abs(a - b) < 60 for a, b in zip(now, earlier))
    user.press("x")
    last = user.controller.document.spec
    assert vars(last) == {**vars(first), "seed": last.seed}
    user.press("u")
    assert file_of(user).is_shown(screen(user))


def test_x_leaves_the_hex_file_alone(tmp_path):
    user = User(tmp_path)
    first = user.path.read_text()
    for key in "x", "1", "page up", "m", "u", "x", "x", "x":
        user.press(key)
        assert user.path.read_text() == first
        assert "maze-tiling.json" in user.reads()
        assert user.saved() == user.controller.document.maze.to_text()
    user.press("x")
    assert user.file() and user.path.read_text() != first


@pytest.mark.parametrize("size", [(3, 2), (2, 3), (30, 2)])
def test_x_goes_round_with_the_smallest_boards(tmp_path, size):
    user = User(tmp_path, *size)
    for tiling in *TILINGS, "square":
        user.press("x")
        assert user.controller.document.maze.tiling == tiling


@each_tiling
def test_the_advice_really_leads_to_squares(tmp_path, tiling):
    user = User(tmp_path, tiling=tiling)
    assert ("7 rings" if tiling == "round" else "20x15") in user.reads()
    user.press("v")
    times = user.controller.message.partition("press X ")[2]
    user.press(*"x" * (1 if times == "once" else int(times.split()[0])))
    assert user.controller.document.maze.tiling == "square"


def test_what_does_not_apply_is_set_aside_until_it_does(tmp_path):
    user = User(tmp_path, 40, 30, algorithm="eller", mask="heart",
                pattern="text:I")
    seen = []
    for _ in range(5):
        user.press("x")
        spec = user.controller.document.spec
        seen.append((spec.algorithm, bool(spec.mask), bool(spec.pattern)))
    assert seen == [("backtracker", True, True), ("backtracker", True, False),
                    ("backtracker", False, False), ("backtracker", True, True),
                    ("eller", True, True)]


def test_a_difficulty_waits_while_a_tiling_has_too_many_cells(tmp_path,
                                                              monkeypatch):
    monkeypatch.setattr("mazegen.bonus.difficulty.levels.MOST_CELLS", 300)
    user = User(tmp_path, difficulty="easy")
    user.press("x", "1")
    assert user.controller.document.spec.difficulty is None
    user.press("x")
    assert user.controller.document.spec.difficulty == "easy"


@pytest.mark.parametrize("mask", ["star", "triangle", "heart"])
def test_x_goes_round_with_a_mask_that_barely_fits(tmp_path, mask):
    user = User(tmp_path, 4, 3, perfect=True, mask=mask)
    for tiling in *TILINGS, "square":
        user.press("x")
        assert user.controller.document.maze.tiling == tiling
    assert user.controller.document.spec.mask == mask


def test_a_skips_the_algorithms_that_need_rows(tmp_path):
    user = User(tmp_path, tiling="hex", algorithm="aldous-broder")
    user.press("a")
    assert user.controller.document.spec.algorithm == "backtracker"


@pytest.mark.parametrize("size, cells", [((2, 1), 2), ((900, 700), 240_000)])
def test_x_at_the_extremes_of_size(size, cells):
    spec, retiler = MazeGenerator(*size, perfect=True).spec, Retiler()
    for _ in TILINGS:
        spec = retiler.retiled(spec)
        assert cells <= spec.width * spec.height <= 250_000
    spec = retiler.retiled(spec)
    assert (spec.width, spec.height) == size


@pytest.mark.parametrize("keys", [
    {}, {"ALGORITHM": "eller", "MASK": "heart", "PATTERN": "text:I"},
    {"ARCADE": True, "TUNNELS": 1}, {"MASK": "blob.png"},
    {"TILING": "round", "DIFFICULTY": "easy"}], ids=str)
def test_the_line_of_each_maze_makes_it_again(project, keys, monkeypatch,
                                              capsys):
    def first(*words):
        series = Series(parse_all(["config.txt", *words]),
                        ExportOptions())
        return series.generate(lambda _: None)[0], series.file

    monkeypatch.chdir(project.folder)
    blob = Image.new("L", (200, 150), 255)
    blob.paste(0, (10, 10, 190, 90))
    blob.paste(0, (50, 10, 130, 140))
    blob.save("blob.png")
    project.configure(24, 18, **keys)
    controller = controller_for(*first(), NoConfig())
    for _ in range(6):
        controller.press(KeyPress("x"))
        while controller.job:
            controller.poll(30)
        line = capsys.readouterr().err.splitlines()[-1]
        again = first("--set", *shlex.split(line))[0]
        is_beside = "TILING" not in keys and again.maze.tiling != "square"
        saved = project.tiling_file if is_beside else project.output
        assert again.maze.to_text() == saved.read_text(), line


@each_tiling
def test_size_keys_and_dragged_ends(tmp_path, tiling):
    user = User(tmp_path, tiling=tiling)
    before = file_of(user)
    user.press("page up")
    assert len(file_of(user).cells) > len(before.cells)
    assert file_of(user).exit == max(file_of(user).cells,
                                     key=lambda cell: cell[::-1])
    user.press("page down", "2")
    assert file_of(user).passages == before.passages
    drag(user, before.entry, (2, 3))
    assert file_of(user).entry == (2, 3)
    assert file_of(user).passages == before.passages
    assert file_of(user).is_shown(screen(user), True)


@pytest.mark.parametrize("is_loaded", [False, True])
def test_a_bridge_cannot_be_an_end(tmp_path, is_loaded):
    text = MazeGenerator(20, 15, seed=1, tiling="weave").generate().to_text()
    user = User(tmp_path, tiling="weave", loaded=text * is_loaded)
    (x, y), (other_x, other_y) = next(
        (a, b) for a, b in json.loads(text)["passages"]
        if abs(a[0] - b[0]) == 2)
    drag(user, (0, 0), ((x + other_x) // 2, y))
    assert "a bridge cannot be an end" in user.reads()
    assert user.controller.document.maze.to_text() == text


@each_tiling
def test_the_generation_and_the_heat_map(tmp_path, tiling):
    user = User(tmp_path, tiling=tiling)
    user.press("g")
    rock = []
    while user.watching():
        rock.append(list(floors(user).values()).count(Tile.ROCK))
        user.wait(0.5)
    assert rock == sorted(rock, reverse=True) and len(set(rock)) > 5
    assert file_of(user).is_shown(screen(user))
    user.press("d")
    shades = [floors(user)[cell] for cell in file_of(user).path[1:-1:3]]
    shades = [shade for shade in shades if shade in SHADES]
    assert shades == sorted(shades) and len(set(shades)) > 2


@each_tiling
def test_every_solver_and_the_export(tmp_path, tiling):
    user = User(tmp_path, tiling=tiling, perfect=True)
    for _ in SOLVERS:
        user.press("n")
        user.wait(2)
        assert {Tile.VISITED, Tile.SPENT} & set(floors(user).values())
        user.wait(9)
    user.press("e", "c")
    assert all(solver in user.reads() for solver in SOLVERS)
    with Image.open(tmp_path / "maze.png") as png:
        assert file_of(user).is_shown(png.convert("RGB"), True)


def test_the_first_person_needs_squares_and_ends_with_them(tmp_path):
    user = User(tmp_path)
    user.press("v", "x")
    assert file_of(user).tiling == "hex" and Tile.WALL in b"".join(
        user.viewer.picture().rows)
    user.press("p", "v")
    assert "needs square cells: press X" in user.reads()
    assert type(user.controller.mode) is Browse


def test_without_pillow_squares_go_on(tmp_path, project, monkeypatch):
    env = project.hook("import sys; sys.modules['PIL'] = None")
    assert project.run("config.txt", "--terminal", env=env).returncode == 0
    assert "pip install Pillow" in project.error(
        "config.txt", "--terminal", "--set", "TILING=hex", env=env)
    assert TiledFile(project.output.read_text()).tiling == "hex"
    monkeypatch.setitem(sys.modules, "PIL", None)
    user = User(tmp_path)
    user.press("x")
    assert "pip install Pillow" in user.reads()
    assert user.sees() == user.file().board()


@settings(max_examples=40)
@given(strategies.sampled_from(TILINGS), strategies.integers(4, 9),
       strategies.integers(0, 999), strategies.booleans())
def test_the_keyboard_can_take_every_passage(tiling, side, seed, perfect):
    maze = MazeGenerator(side, side, seed=seed, perfect=perfect,
                         tiling=tiling).generate()
    chart, file = chart_of(maze), TiledFile(maze.to_text())
    for cell in file.cells - {file.exit}:
        taken = set()
        for tabs in range(len(file.ways(cell))):
            walk = TilingWalk(chart, cell, lambda: 0)
            for _ in range(tabs):
                walk.turn(1)
            ahead = walk.ahead
            walk.run(False)
            walk.glide(1 / max(1, walk.steps / 3) + 1e-6)
            assert chart.cell_near(walk.pose.place) == ahead
            taken.add(ahead)
        assert taken == set(file.ways(cell))


@each_tiling
def test_a_key_takes_the_passage_that_points_most_nearly_its_way(tiling):
    maze = MazeGenerator(9, 9, seed=2, tiling=tiling).generate()
    chart, file = chart_of(maze), TiledFile(maze.to_text())
    for cell in file.cells - {file.exit}:
        for arrow in EIGHT_KEYS:
            offsets = {other: (file.centre(other) - file.centre(cell)) / arrow
                       for other in file.ways(cell)}
            cosines = {other: offset.real / abs(offset)
                       for other, offset in offsets.items()}
            walk = TilingWalk(chart, cell, lambda: 0)
            walk.steer(arrow)
            best = max(cosines.values())
            assert (walk.cell == cell if best < 0.35
                    else cosines[walk.cell] > best - 0.01)


@each_tiling
def test_playing_to_the_exit_with_keys(tmp_path, tiling):
    user = User(tmp_path, tiling=tiling, perfect=True)
    user.press("p")
    assert Tile.HEADING in b"".join(user.viewer.picture().rows)
    user.press(*keys_along(file_of(user)))
    user.wait(60)
    steps = len(file_of(user).path) - 1
    assert f"{steps} steps, shortest {steps}" in user.reads()


@pytest.mark.parametrize("tiling", ["square", *TILINGS])
def test_a_click_walks_to_a_neighbour_and_no_further(tmp_path, tiling):
    user = User(tmp_path, tiling=tiling, perfect=True)
    path = user.controller.document.maze.path()
    user.press("p")
    drag(user, path[2], path[2])
    assert user.controller.mode.walk.steps == 0
    for cell in path[1:]:
        drag(user, cell, cell)
    user.wait(60)
    assert "You found the exit" in user.reads()


def test_the_player_passes_under_a_bridge():
    maze = MazeGenerator(20, 15, seed=1, tiling="weave").generate()
    cell, other = next((a, b) for a, b in maze.edges() if b[0] - a[0] == 2)
    walk, shown = TilingWalk(chart_of(maze), cell, lambda: 0), []
    walk.step_to(other)
    for _ in range(5):
        walk.glide(0.21)
        shown.append(len(walk.marks()))
    assert shown == [1, 0, 0, 1, 1]


@pytest.mark.parametrize("medium, area", [(PIXELS, (320, 240)),
                                          (BLOCKS, (80, 42))], ids=["w", "t"])
def test_random_keys_and_clicks_lose_nothing(tmp_path, medium, area):
    dice, user = random.Random(7), User(tmp_path, 9, 7)
    user.viewer = viewer = Viewer(user.controller, medium)
    viewer.resize(area)
    keys = [*"123xxxamurtdfhgsncpppvlbk+-", "page down", "page up",
            *["up", "down", "left", "right", "space", "tab"] * 2]
    seen = set()
    for _ in range(2500):
        point = tuple(dice.randrange(-9, side + 9) for side in area)
        if dice.random() < 0.3:
            dice.choice([viewer.pointer.grab, viewer.pointer.drag,
                         viewer.pointer.drop, viewer.pointer.hover])(point)
        else:
            key = dice.choice(keys)
            is_large = user.controller.document.maze.width > 14
            user.press("page down" if is_large and key == "page up" else key)
        user.wait(dice.random() / 3)
        assert len(viewer.picture().rows) == area[1]
        editor = user.controller.editor
        work = user.controller.explorer.hand_work
        assert editor.document.maze.to_text() == (
            (tmp_path / work.file.name).read_text() if work and work.file
            else user.saved())
        assert user.file(), "the output file has hex digits"
        seen.add(editor.document.maze.tiling)
    assert len(seen) == 5
    assert not [line for line in user.told if "unexpected" in line]


def test_a_loaded_maze_is_followed_by_one_like_it():
    maze = MazeGenerator(9, 9, perfect=True, tiling="round").generate()
    spec = loaded(maze, 1).next_spec
    assert (spec.tiling, spec.perfect) == ("round", True)

"""Pictures show their solver, and several solvers race."""

import io
from types import SimpleNamespace

import pytest
from PIL import Image, ImageSequence
from pypdf import PdfReader

from gfx.bonus.command import running, showing
from gfx.bonus.export.gif_file import gif_file
from gfx.bonus.export.raster import palette_bytes
from gfx.bonus.scene.charts import chart_of
from gfx.bonus.scene.palette import Colours, Tile
from gfx.bonus.watch.race import lanes
from gfx.scene import font
from gfx.scene.palette import LOOKS
from mazegen import TILINGS, MazeGenerator, read, solve
from mazegen.progress import ignore
from tests.bonus.gfx.export.test_grades import RIGHT
from tests.support.pixels import box_of, read_board

LESSON = "bfs", "dijkstra", "astar"


def export(project, solvers, *names, more=()):
    result = project.run(
        "config.txt", "--no-display", *more,
        *(f"--solver={solver}" for solver in solvers),
        *(f"--export={name}" for name in names))
    assert result.returncode == 0, result.stderr
    return result


def last_frame(path):
    with Image.open(path) as picture:
        picture.seek(picture.n_frames - 1)
        return picture.convert("RGB")


def place_of(image, words):
    """The ``y, x`` of some white words, at any size of font dot, or None."""
    pixels = image.convert("L").tobytes().translate(b"." * 255 + b"#").decode()
    for dot in range(1, 7):
        rows = ["".join(dot * each for each in row)
                for row in font.render(words)]
        at = -1
        while (at := pixels.find(rows[3], at + 1)) >= 0:
            start = at - 3 * dot * image.width
            if all(pixels.startswith(row, start + number * dot * image.width)
                   for number, row in enumerate(rows)):
                return divmod(start, image.width)
    return None


def figures(maze, solver):
    search = solve(maze, solver)
    return (f"{len(search.visited)} visits, {len(search.path) - 1} steps, "
            f"cost {search.cost}")


def colours(image):
    return {colour for _, colour in image.getcolors()}


def test_each_panel_of_the_lesson_shows_its_own_solver(project):
    project.configure(MUD=30, SEED=943)
    export(project, LESSON, "race.png")
    image = last_frame(project.folder / "race.png")
    maze, third = read(project.folder / "race.png"), image.width // 3
    assert [figures(maze, solver) for solver in LESSON] == [
        "278 visits, 37 steps, cost 169", "171 visits, 41 steps, cost 41",
        "62 visits, 41 steps, cost 41"]
    for number, solver in enumerate(LESSON):
        panel = image.crop((number * third, 0, (number + 1) * third,
                            image.height))
        title, caption = (place_of(panel, words)
                          for words in (solver, figures(maze, solver)))
        entry_top = box_of(panel, "magenta")[1]
        assert title[0] < entry_top
        board = read_board(
            panel.crop((0, entry_top - 12, third, caption[0])), 20, 15)
        assert {(x, y) for x, y in maze.cells()
                if board[2 * y + 1][2 * x + 1] in "S.E"
                } == set(solve(maze, solver).path)


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_a_race_fits_a_slide_and_loads_back(project, tiling, count):
    solvers = ("dead-end-filling", *LESSON)[-count:]
    project.configure(9, 7, MUD=30, TILING=tiling, EXIT="auto", ENTRY="auto")
    names = ["a.png", "a.gif"] if count == 2 else ["a.png"]
    export(project, solvers, "a.json", *names)
    maze = read(project.folder / "a.json")
    for name in names:
        image = last_frame(project.folder / name)
        assert image.width <= 1920 and image.height <= 1080
        loaded = read(project.folder / name)
        assert (loaded, loaded.mud) == (maze, maze.mud)
        for solver in solvers:
            assert place_of(image, solver)
            assert place_of(image, figures(maze, solver))
        for word in "entry", "exit", "visited", "frontier", "mud", "way":
            assert place_of(image, word)
        assert bool(place_of(image, "now")) == (name == "a.gif")


@pytest.mark.parametrize("side", [12, 110])
def test_all_go_at_one_speed_and_tell_no_way_too_early(side):
    maze = MazeGenerator(side, side, seed=3, perfect=False, mud=30).generate()
    searches = [solve(maze, name) for name in ("tremaux", *LESSON)]
    captions = [[moment.caption() for moment in lane]
                for lane in lanes(chart_of(maze), searches, 0.06, ignore)]
    for frame in range(min(map(len, captions))):
        visits = [int(lane[frame].split()[0]) for lane in captions]
        for search, lane, made in zip(searches, captions, visits):
            assert made == min(max(visits), len(search.visited))
            assert ("cost" in lane[frame]) == (made == len(search.visited))
    assert [lane[-1] for lane in captions] == [
        figures(maze, search.solver) for search in searches]


def test_a_gif_has_exactly_its_frames_and_their_times():
    frames = []
    for x in 0, 3, 3, 3, 7, 1:
        frames.append(Image.new("P", (9, 5), Tile.VISITED))
        frames[-1].putpalette(palette_bytes(Colours()))
        frames[-1].putpixel((x, x // 2), Tile.CORRIDOR)
    data = gif_file(frames, MazeGenerator(3, 3, seed=1).generate())
    with Image.open(io.BytesIO(data)) as gif:
        assert gif.info["loop"] == 0
        assert [(frame.convert("RGB").tobytes(), frame.info["duration"])
                for frame in ImageSequence.Iterator(gif)] == [
            (frames[number].convert("RGB").tobytes(), milliseconds)
            for number, milliseconds in ((0, 60), (1, 180), (4, 60), (5, 2500))
        ]


def printed(project, name):
    path = project.folder / name
    if name.endswith(".pdf"):
        return [form.get_object().get_data() for page in PdfReader(path).pages
                for form in page["/Resources"].get("/XObject", {}).values()
                ] + [PdfReader(path).pages[0].get_contents().get_data()]
    if name.endswith(".png"):
        return last_frame(path).tobytes()
    return path.read_text()


@pytest.mark.parametrize("tiling", ["square", "hex", "weave"])
def test_print_has_the_last_solvers_way(project, tiling):
    project.configure(12, 9, MUD=30, TILING=tiling, SEED=5)
    names, pictures = ("a.svg", "a.pdf", "a.png"), []
    for solvers in [], ["dfs", "bfs"], ["bfs", "dfs"]:
        result = export(project, solvers, *names, "a.json",
                        more=["--print", "--show-path"])
        assert ("shows a race" in result.stderr) == bool(solvers)
        pictures.append([printed(project, name) for name in names])
    for shortest, of_bfs, of_dfs in zip(*pictures):
        assert shortest == of_bfs != of_dfs
    # The files and the picture's stamp still have the shortest path.
    maze = read(project.output)
    assert read(project.folder / "a.png") == maze
    assert read(project.folder / "a.json") == maze
    assert len(maze.letters) < len(solve(maze, "dfs").letters)


def test_without_show_path_print_ignores_the_solver(project):
    pictures = []
    for solvers in [], ["dfs"]:
        export(project, solvers, "a.svg", "a.pdf")
        pictures.append([printed(project, "a.svg"), printed(project, "a.pdf")])
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("style", ["lines", "rounded", "paths"])
def test_a_solver_that_finds_no_way_says_so(project, style):
    project.configure(EXIT="9,7", SEED=1)
    result = export(project, ["wall-follower"], "a.png", "a.svg", "a.pdf",
                    more=["--show-path", "--style", style])
    assert solve(read(project.output), "wall-follower").path == []
    assert result.stderr.count(
        "wall-follower finds no way through the maze of seed 1,") == 1
    assert place_of(last_frame(project.folder / "a.png"), "visits, no way")


def test_a_plugin_races_and_runs_once_for_all_pictures(project):
    (project.folder / "mine.py").write_text(RIGHT + """
inner = solve
def solve(maze, start, goal):
    print("searching")
    return inner(maze, start, goal)
""")
    result = export(project, ["ASTAR", "Mine"], "a.png", "a.gif", "a.svg",
                    more=["--plugin", "mine.py", "--show-path"])
    assert result.stderr.count("searching") == 1
    for name in "a.png", "a.gif":
        image = last_frame(project.folder / name)
        assert place_of(image, "astar") < place_of(image, "mine")


def test_a_plugin_that_yields_nothing_claims_no_visits(project):
    (project.folder / "quiet.py").write_text(
        "def solve(maze, start, goal):\n"
        "    return maze.route(start, goal)\n")
    export(project, ["quiet", "astar"], "a.png", more=["--plugin", "quiet.py"])
    assert place_of(last_frame(project.folder / "a.png"), "visits not told")


def test_a_plugin_that_is_not_named_leaves_the_png_plain(project):
    (project.folder / "mine.py").write_text(RIGHT)
    export(project, [], "a.png", more=["--plugin", "mine.py"])
    image = last_frame(project.folder / "a.png")
    assert read_board(image, 20, 15) == project.maze().board(False)


def test_with_marks_only_built_in_solvers_are_shown(project):
    (project.folder / "mine.py").write_text(RIGHT)
    result = export(project, ["astar", "mine"], "a.png", "m.csv",
                    more=["--plugin", "mine.py"])
    assert "'mine' is left out" in result.stderr
    assert place_of(last_frame(project.folder / "a.png"), "astar: ")


def test_tiny_cells_have_faded_walls_and_rings(project):
    project.configure(200, 200)
    export(project, LESSON, "a.png")
    image = last_frame(project.folder / "a.png")
    assert LOOKS[Tile.WALL].rgb not in colours(image)
    left, _, right, _ = box_of(image.crop((0, 0, 100, 200)), "magenta")
    assert right - left == 15


def test_a_tall_maze_does_not_make_the_picture_wide(project):
    project.configure(2, 2000)
    export(project, LESSON, "a.png")
    assert last_frame(project.folder / "a.png").width <= 1920


def test_the_last_solver_is_the_one_to_start_with(project, monkeypatch):
    shown = []
    monkeypatch.chdir(project.folder)
    monkeypatch.setattr(showing, "show", lambda controller, options:
                        shown.append(controller.explorer.solver))
    running.run(["config.txt", "--solver=dfs", "--solver=greedy"],
                SimpleNamespace())
    assert shown == ["greedy"]


def test_races_that_are_refused(project):
    result = project.run("config.txt", *["--solver=bfs"] * 5)
    assert result.returncode == 2 and "at most 4 solvers" in result.stderr
    assert "unknown solver 'guess'" in project.error(
        "config.txt", "--solver=guess", "--solver=bfs", "--export=a.png")
    project.configure(3000, 3000)
    assert "too large for a PNG of a race" in project.error(
        "config.txt", "--solver=dfs", "--solver=bfs", "--export=a.png")
    assert project.files() == {"config.txt"}

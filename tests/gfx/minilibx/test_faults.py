"""A display that is missing, odd or lost ends in a fallback or a message."""

import os
import time

import pytest

from tests.conftest import need_builds
from tests.support.desktop import App, wait_for
from tests.support.hooks import LOSES_FRAMES, STALLS
from tests.support.pixels import colour_names
from tests.support.window import regenerate, see_file, wait_until_idle

NO_VULKAN = dict.fromkeys(("VK_ICD_FILENAMES", "VK_DRIVER_FILES"), "/absent")


def fallback_reason(project, **env):
    result = project.run("config.txt", typed=b"4\n", env=env)
    assert result.returncode == 0 and "=== A-Maze-ing ===" in result.stdout
    _, reason = result.stderr.splitlines()
    return reason


def open_any_build(project, desktop, **env):
    app = App(desktop, project.folder, "", "config.txt", **env).ready()
    see_file(app, project)
    assert app.stderr.count("\n") == 1
    with open(f"/proc/{app.process.pid}/maps") as maps:
        return "classic" if "libmlx_wrapper" in maps.read() else "official"


def test_a_display_with_no_server(project, build):
    # Xvfb takes the lowest free numbers, so none will come to answer here.
    env = {"DISPLAY": "unix:31415", "A_MAZE_ING_MLX": build}
    assert "DISPLAY=unix:31415" in fallback_reason(project, **env)
    assert "no X server" in project.error("config.txt", "--window", env=env)


@pytest.mark.parametrize("key", "21", ids=["idle", "working"])
def test_the_server_goes_away(project, launch, desktops, key):
    app = launch(desktop=desktops(), **project.hook(STALLS))
    (project.folder / "stalled").touch()
    app.press(key)
    app.desktop.server.terminate()
    assert app.exit_status() == 1
    assert app.stderr.splitlines()[1:] == [
        "Error: the connection to the X server was lost"]


def test_the_official_build_is_preferred(project, desktops):
    need_builds("official")
    assert open_any_build(project, desktops()) == "official"


def test_no_vulkan_driver(project, desktops):
    need_builds("official", "classic")
    desktop = desktops()
    assert "Vulkan" in fallback_reason(
        project, DISPLAY=desktop.name, A_MAZE_ING_MLX="official", **NO_VULKAN)
    assert open_any_build(project, desktop, **NO_VULKAN) == "classic"


def test_a_16_bit_screen(project, desktops):
    need_builds("classic")
    assert open_any_build(project, desktops("1024x768x16")) == "classic"


def test_an_8_bit_screen(project, build, desktops):
    assert "8-bit" in fallback_reason(
        project, DISPLAY=desktops("1024x768x8").name, A_MAZE_ING_MLX=build)


@pytest.mark.parametrize("source", ["", "raise ImportError('needs Metal')"])
def test_apples_mlx_counts_as_absent(project, desktops, tmp_path, source):
    need_builds("classic")
    (tmp_path / "mlx").mkdir()
    (tmp_path / "mlx" / "__init__.py").write_text(source)
    assert open_any_build(project, desktops(),
                          PYTHONPATH=str(tmp_path)) == "classic"


def test_no_minilibx(project, desktops):
    need_builds("classic")
    env = project.hook("import sys; sys.modules.update(mlx=None, pymlx=None)")
    assert "make run" in fallback_reason(project, DISPLAY=desktops().name,
                                         **env)


def test_an_800x600_screen(project, launch, desktops):
    app = launch(desktop=desktops("800x600x24"))
    see_file(app, project)
    assert app.left + app.width <= 800 and app.top + app.height <= 600


def test_closed_streams(project, launch):
    app = launch(**project.hook(
        "import os, sys\n"
        "sys.stdin = sys.stdout = sys.stderr = None\n"
        "os.closerange(0, 3)\n"))
    app.press("1", "2")
    see_file(app, project, True)
    app.press("4")
    assert app.exit_status() == 0


def test_a_key_held_down(project, launch):
    app = launch()
    app.xdotool("keydown", "1")
    wait_for(lambda: app.stderr.count("SEED") > 20, "the key to repeat")
    app.xdotool("keyup", "1")
    wait_until_idle(app)
    see_file(app, project)


def test_repeats_that_pile_up_are_dropped(project, launch):
    app = launch(**project.hook(STALLS))
    before = project.output.read_text()
    (project.folder / "stalled").touch()
    app.press(*"1" * 40, "2")
    # The path shows round the progress box, so every key has had its turn.
    wait_for(lambda: "cyan" in colour_names(app.screenshot()), "the path")
    assert project.output.read_text() == before
    (project.folder / "stalled").unlink()
    wait_for(lambda: project.output.read_text() != before, "a new maze")
    see_file(app, project, True)
    app.press("4")
    assert (app.exit_status(), app.stderr.count("SEED")) == (0, 2)


def test_a_failed_write_leaves_the_old_maze_on_screen(project, launch):
    (project.folder / "out").mkdir()
    project.configure(OUTPUT_FILE="out/maze.txt")
    app = launch()
    os.rename(project.folder / "out/maze.txt", project.output)
    (project.folder / "out").rmdir()
    app.press("1", "2")
    wait_for(lambda: "cannot write" in app.stderr, "an error")
    see_file(app, project, True)


def test_a_signal_in_the_middle_of_a_write(project, launch):
    app = launch(**project.hook(
        "import os, time\n"
        "def once(_): os.fsync = lambda _: time.sleep(60)\n"
        "os.fsync = once\n"))
    before, files = project.output.read_text(), project.files()
    app.press("1")
    wait_for(lambda: project.files() != files, "a temporary file")
    time.sleep(0.1)
    app.process.terminate()
    assert app.exit_status() == 0
    assert (project.output.read_text(), project.files()) == (before, files)
    assert app.stderr.count("\n") == 1


def test_short_of_memory(project, desktops):
    # The official build's own C code may crash when memory runs out.
    need_builds("classic")
    import resource  # Windows does not have this module.

    app = App(desktops(), project.folder, "classic", "config.txt").ready()
    see_file(app, project)
    pid, before = app.process.pid, project.output.read_text()
    with open(f"/proc/{pid}/statm") as sizes:
        in_use = int(sizes.read().split()[0]) * resource.getpagesize()
    usual = resource.prlimit(pid, resource.RLIMIT_AS)
    # One more megabyte is too little for the thread that makes a maze.
    resource.prlimit(pid, resource.RLIMIT_AS, (in_use + 2**20, usual[1]))
    app.press("1")
    wait_for(lambda: "Error: not enough memory" in app.stderr, "an error")
    assert project.output.read_text() == before
    resource.prlimit(pid, resource.RLIMIT_AS, usual)
    regenerate(app, project)
    see_file(app, project)
    app.press("4")
    assert app.exit_status() == 0
    assert [line[:5] for line in app.stderr.splitlines()] == [
        "SEED=", "Error", "SEED="]


def test_too_little_memory_for_the_official_build(project, desktops):
    need_builds("official")
    assert "MiniLibX did not start" in project.error(
        "config.txt", "--window", prefix=["prlimit", f"--as={170 * 2**20}"],
        env={"DISPLAY": desktops().name, "A_MAZE_ING_MLX": "official"})


def test_lost_frames_bring_a_new_window_and_then_the_menu(project, desktops):
    need_builds("official")
    app = App(desktops(), project.folder, "official", "config.txt",
              **project.hook(LOSES_FRAMES)).ready()
    first = app.window
    (project.folder / "lose").write_text("")
    app.press("2")
    wait_for(lambda: app.locate() and app.window != first, "a new window")
    see_file(app, project, True)
    assert app.stdout == ""
    (project.folder / "lose").write_text("for ever")
    app.press("2")
    assert app.exit_status() == 0
    assert "cannot show its frames" in app.stderr
    assert "=== A-Maze-ing ===" in app.stdout and "draw" not in app.stdout

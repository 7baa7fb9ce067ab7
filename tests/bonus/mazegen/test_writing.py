"""The output file and the exports survive whatever goes wrong."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
import reportlab
from PIL import Image

import mazegen
from mazegen.bonus import files
from tests.conftest import needs_unix
from tests.mazegen import test_writing as plain

old, unprivileged = plain.old, plain.unprivileged


@pytest.fixture(params=["output", "export"])
def target(request, project):
    """Return the arguments with which the program writes to a name."""
    def arguments(name):
        if request.param == "output":
            project.configure(OUTPUT_FILE=name)
            # With --seed, it is the bonus that writes the file.
            return "config.txt", "--no-display", "--seed", "42"
        project.configure(OUTPUT_FILE=os.devnull)
        return "config.txt", "--no-display", "--export", name

    return arguments


@needs_unix
def test_a_named_pipe(project, target):
    pipe = project.folder / "pipe.svg"
    os.mkfifo(pipe)
    assert "nothing reads" in project.error(*target("pipe.svg"))
    with subprocess.Popen(["cat", pipe], stdout=subprocess.PIPE) as reader:
        assert project.run(*target("pipe.svg")).returncode == 0
        assert len(reader.stdout.read()) > 300
    assert pipe.is_fifo()


@pytest.mark.parametrize("name, words", [
    ("./config.txt", "overwrite config.txt"), ("u.txt", "overwrite u.txt"),
    ("game.py", ".py"), ("GAME.PY", ".py"), ("link.txt", ".py"),
    ("new/", "folder"), ("new/.", "folder")])
@needs_unix
def test_names_refused_as_output(project, name, words):
    (project.folder / "u.txt").write_text("#")
    (project.folder / "link.txt").symlink_to("game.py")
    project.configure(OUTPUT_FILE=name, PATTERN="u.txt")
    assert words in project.error("config.txt")
    assert project.files() == {"config.txt", "u.txt", "link.txt"}


def contents(project):
    return {path: path.read_bytes() for path in project.folder.rglob("*")
            if path.is_file()}


@pytest.mark.parametrize("victim, words", [
    ("plug.txt", "--plugin plug.txt --export plug.txt"),
    ("plug.txt", "--plugin plug.txt --set OUTPUT_FILE=plug.txt"),
    ("plug.txt", "--plugin plug.txt --export m.csv --export plug.txt"),
    ("f.ttf", "--font f.ttf --export b.pdf --set OUTPUT_FILE=f.ttf"),
    ("f.ttf", "--font f.ttf --export b.svg --set OUTPUT_FILE=f.ttf"),
    ("p-01.png", "--set MASK=p-01.png --count 2 --export p.png"),
    ("p-01.png", "--start p-01.png --export b.svg --export ./p-01.png"),
    ("p-01.png", "--finish p-01.png --export b.svg --export hard.png"),
    ("m-tiles.png", "--set MASK=m-tiles.png --export m.tmx"),
    ("p-01.png", "--each masks.txt --export p.png"),
    ("p-01.png", "--each starts.txt --export p.png --print"),
    ("masks.txt", "--each masks.txt --export b.svg "
     "--set OUTPUT_FILE=masks.txt"),
    ("m-tiles.png", "--export m.tmx --set OUTPUT_FILE=m-tiles.png"),
    ("n-tiles.png", "--export n.tmx --export n-tiles.png")])
def test_no_target_replaces_an_input_or_another_target(project, victim, words):
    folder = project.folder
    project.configure(ENTRY="auto", EXIT="auto", PERFECT=True)
    project.output.write_text("old")
    (folder / "plug.txt").write_text("def solve(maze, start, goal): pass")
    shutil.copy(Path(reportlab.__file__).parent / "fonts" / "Vera.ttf",
                folder / "f.ttf")
    picture = Image.new("L", (40, 40), "white")
    picture.paste(0, (4, 4, 36, 36))
    for name in "p-01.png", "m-tiles.png":
        picture.save(folder / name)
    os.link(folder / "p-01.png", folder / "hard.png")
    (folder / "masks.txt").write_text("SEED=1\nMASK=p-01.png")
    (folder / "starts.txt").write_text("SEED=1\n--start p-01.png")
    before = contents(project)
    assert f"would overwrite {victim}" in project.error(
        "config.txt", "--no-display", *words.split())
    assert contents(project) == before


def test_a_loaded_maze_is_not_replaced_by_a_side_file(project):
    project.run("config.txt", "--no-display", "--export", "m-tiles.png")
    before = contents(project)
    assert "would overwrite m-tiles.png" in project.error(
        "--load", "m-tiles.png", "--no-display", "--export", "m.tmx")
    assert contents(project) == before


def test_a_file_may_be_exported_under_two_spellings(project):
    project.run("config.txt", "--no-display", "--export", "a.svg",
                "--export", "./a.svg")
    assert project.files() == {"config.txt", "maze.txt", "a.svg"}


@pytest.mark.parametrize("name", [
    "locked/new.svg", "locked/old.svg", "locked/new.pdf", "link.svg",
    "loop.svg", "m.tmx", "x" * 300 + ".svg"], ids=lambda name: name[:20])
@needs_unix
def test_an_unwritable_export_is_refused_first(project, unprivileged, name):
    folder = project.folder
    project.output.write_text("old")
    (folder / "locked").mkdir()
    (folder / "locked" / "old.svg").write_text("old")
    (folder / "locked").chmod(0o555)
    (folder / "link.svg").symlink_to("locked/new.svg")
    (folder / "loop.svg").symlink_to("loop.svg")
    (folder / "m-tiles.png").touch(0o444)
    before = contents(project)
    assert "cannot write" in project.error(
        "config.txt", "--no-display", "--export", name, prefix=unprivileged)
    assert contents(project) == before


def test_inputs_are_remembered_only_while_the_command_runs(tmp_path):
    path = str(tmp_path / "maze.txt")
    text = mazegen.MazeGenerator(9, 9).generate().to_text().encode()
    with files.protecting_inputs():
        files.write_file(path, text)
        mazegen.read(path)
        with pytest.raises(mazegen.MazeError, match="would overwrite"):
            files.write_file(path, b"new")
    mazegen.read(path)
    files.write_file(path, b"new")
    assert Path(path).read_bytes() == b"new"


def test_an_export_never_replaces_the_maze_file(project):
    project.configure(OUTPUT_FILE="m.svg")
    assert "overwrite" in project.error("config.txt", "--export", "m.svg")


# These tests of the plain code must pass with the bonus's code too.
test_a_full_disk = plain.test_a_full_disk
test_a_full_device = plain.test_a_full_device
test_a_missing_folder = plain.test_a_missing_folder
test_a_folder = plain.test_a_folder
test_read_only = plain.test_read_only
test_permissions_are_kept_or_follow_the_umask = (
    plain.test_permissions_are_kept_or_follow_the_umask)
test_a_link_is_written_through = plain.test_a_link_is_written_through
test_a_loop_of_links = plain.test_a_loop_of_links
test_a_signal_in_the_middle_of_a_write = (
    plain.test_a_signal_in_the_middle_of_a_write)
test_the_config_is_never_overwritten = (
    plain.test_the_config_is_never_overwritten)

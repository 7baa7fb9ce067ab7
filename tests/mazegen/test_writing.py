"""The output file and the exports survive whatever goes wrong."""

import os
import shutil
import stat
import subprocess
from pathlib import Path

import pytest
import reportlab
from PIL import Image

import mazegen
from mazegen import files
from tests.conftest import needs_unix
from tests.support.checker import MazeFile


@pytest.fixture(params=["output", "export"])
def target(request, project):
    """Return the arguments with which the program writes to a name."""
    def arguments(name):
        if request.param == "output":
            project.configure(OUTPUT_FILE=name)
            return "config.txt", "--no-display"
        project.configure(OUTPUT_FILE=os.devnull)
        return "config.txt", "--no-display", "--export", name

    return arguments


@pytest.fixture
def old(project):
    path = project.folder / "old.svg"
    path.write_text("old")
    return path


@pytest.fixture
def unprivileged():
    """A command prefix under which even root obeys permissions."""
    if os.geteuid():
        return []
    if not shutil.which("setpriv"):
        pytest.skip("as root this needs setpriv, from util-linux")
    return ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"]


@needs_unix
def test_a_full_disk(project, target, old):
    def limit():
        import resource
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    assert "cannot write old.svg" in project.error(
        *target("old.svg"), preexec_fn=limit,
        env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert old.read_text() == "old"
    assert project.files() == {"config.txt", "old.svg"}


@needs_unix
def test_a_full_device(project, target):
    (project.folder / "full.svg").symlink_to("/dev/full")
    assert "No space left" in project.error(*target("full.svg"))


def test_a_missing_folder(project, target):
    assert "folder does not exist" in project.error(*target("no/such.svg"))


def test_a_folder(project, target):
    (project.folder / "dir.svg").mkdir()
    assert "is a folder" in project.error(*target("dir.svg"))


@pytest.mark.parametrize("locked", ["old.svg", "."])
@needs_unix
def test_read_only(project, target, old, unprivileged, locked):
    arguments = target("old.svg")
    (project.folder / locked).chmod(0o555)
    assert "cannot write old.svg" in project.error(*arguments,
                                                   prefix=unprivileged)
    assert old.read_text() == "old"


@needs_unix
def test_permissions_are_kept_or_follow_the_umask(project, target, old):
    old.chmod(0o604)
    project.run(*target("old.svg"))
    project.run(*target("new.svg"), umask=0o027)
    new = project.folder / "new.svg"
    assert old.read_text() == new.read_text()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (old, new)] == [
        0o604, 0o640]


@pytest.mark.parametrize("behind", ["old.svg", "absent.svg"])
@needs_unix
def test_a_link_is_written_through(project, target, old, behind):
    link = project.folder / "link.svg"
    link.symlink_to(behind)
    assert project.run(*target("link.svg")).returncode == 0
    assert link.is_symlink() and len(link.read_text()) > 300


@needs_unix
def test_a_loop_of_links(project, target):
    (project.folder / "loop.svg").symlink_to("loop.svg")
    assert "symbolic links" in project.error(*target("loop.svg"))


@needs_unix
def test_a_named_pipe(project, target):
    pipe = project.folder / "pipe.svg"
    os.mkfifo(pipe)
    assert "nothing reads" in project.error(*target("pipe.svg"))
    with subprocess.Popen(["cat", pipe], stdout=subprocess.PIPE) as reader:
        assert project.run(*target("pipe.svg")).returncode == 0
        assert len(reader.stdout.read()) > 300
    assert pipe.is_fifo()


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@needs_unix
def test_a_signal_in_the_middle_of_a_write(project, target, old, name):
    env = project.hook(
        "import os, signal\n"
        f"os.fsync = lambda _: signal.raise_signal(signal.{name})")
    assert project.run(*target("old.svg"), env=env).returncode == 130
    assert old.read_text() == "old"
    assert project.files() == {"config.txt", "old.svg"}


@needs_unix
def test_the_config_is_never_overwritten(project, target):
    (project.folder / "link.svg").symlink_to("config.txt")
    assert "overwrite config.txt" in project.error(*target("link.svg"))
    assert (project.folder / "config.txt").read_text().startswith("WIDTH")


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


def test_redirected_stdout_is_appended_to_not_replaced(project, old):
    project.configure(OUTPUT_FILE="/dev/stdout")
    with open(old, "a") as log:
        project.run("config.txt", "--no-display", stdout=log)
    assert MazeFile(old.read_text().removeprefix("old")).width == 20
    assert old.read_text().startswith("old")


@needs_unix
def test_drawings_redirected_to_the_output_file_do_not_spoil_it(project):
    with open(project.output, "w") as same:
        project.run("config.txt", "--terminal", stdout=same)
    assert project.maze().check(perfect=False)


@needs_unix
def test_a_name_that_the_locale_cannot_encode(project):
    project.configure(OUTPUT_FILE="d\u00e9dale.txt")
    assert "locale" in project.error(
        "config.txt", env={"LC_ALL": "C", "PYTHONUTF8": "0"})


def test_a_failed_regeneration_keeps_the_old_maze_on_screen(project):
    env = project.hook(
        "import os\n"
        "def once(_): os.fsync = fail\n"
        "def fail(_): raise OSError(28, 'No space left on device')\n"
        "os.fsync = once\n")
    result = project.run("config.txt", "--terminal", typed=b"1\n4\n", env=env)
    first, second, _ = result.stdout.split("Choice? (1-4): \n")
    assert result.returncode == 0 and first == second
    assert "No space left" in result.stderr
    assert project.files() == {"config.txt", "maze.txt"}

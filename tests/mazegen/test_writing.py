"""The output file survives whatever goes wrong."""

import os
import shutil
import stat

import pytest

from tests.conftest import needs_unix
from tests.support.checker import MazeFile


@pytest.fixture
def target(project):
    """Return the arguments with which the program writes to a name."""
    def arguments(name):
        project.configure(OUTPUT_FILE=name)
        return "config.txt", "--no-display"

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
    ("./config.txt", "overwrite config.txt"),
    ("game.py", ".py"), ("GAME.PY", ".py"), ("link.txt", ".py"),
    ("new/", "folder"), ("new/.", "folder")])
@needs_unix
def test_names_refused_as_output(project, name, words):
    (project.folder / "link.txt").symlink_to("game.py")
    project.configure(OUTPUT_FILE=name)
    assert words in project.error("config.txt")
    assert project.files() == {"config.txt", "link.txt"}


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

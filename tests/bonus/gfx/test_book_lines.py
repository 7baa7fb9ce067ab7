"""How the lines of --each are split, on Windows too, and their limits."""

import os
from unittest.mock import patch

import pytest
from hypothesis import example, given, strategies
from pypdf import PdfReader

from gfx.bonus.command.book_lines import BookLine
from mazegen.bonus.config.overrides import shell_word
from tests.conftest import ROOT

TITLES = "Für Zoë", "100% fun", 'Say "go"', "It's Ωmega", "a b\\"
AS_ON_WINDOWS = f"""
import sys, types
sys.path.insert(0, {str(ROOT)!r})
from gfx.bonus.command import book_lines
from mazegen.bonus.config import overrides
book_lines.sys = overrides.sys = types.SimpleNamespace(platform="win32")
sys.stderr.reconfigure(encoding="cp1252")
"""


@pytest.mark.parametrize("platform", ["linux", "win32"])
@given(strategies.lists(strategies.text("an \\\"'%^#&ë", max_size=8)))
@example(list(TITLES))
def test_what_is_quoted_is_read_back(platform, texts):
    with patch("sys.platform", platform):
        line = " ".join(f"K={shell_word(text)}" for text in texts)
        words = BookLine("", line + " # It's \"over.").words
    assert words == [f"K={text}" for text in texts]


def test_on_windows_single_quotes_and_bare_paths_work():
    with patch("sys.platform", "win32"):
        words = BookLine("", r"""MASK=a\new.png '"a" ^%' "it's" 5%""").words
    assert words == [r"MASK=a\new.png", '"a" ^%', "it's", "5%"]


def test_on_windows_the_stderr_of_a_run_is_the_same_book(project):
    env = project.hook(AS_ON_WINDOWS)

    def book(lines):
        (project.folder / "seeds.txt").write_bytes(lines.encode())
        result = project.run("config.txt", "--no-display", "--each",
                             "seeds.txt", "--export", "b.pdf", env=env)
        assert result.returncode == 0, result.stderr
        pages = PdfReader(project.folder / "b.pdf").pages
        return result.stderr, [page.extract_text() for page in pages]

    told, pages = book("--title 'Für Zoë'\n--title '100% fun'\n"
                       "--title 'Say \"go\"'\n--title \"It's Ωmega\"\n"
                       "--page --title 'a b\\'")
    assert '"100"^%" fun"' in told
    assert all(title in page for title, page in zip(TITLES, pages))
    assert book(told) == (told, pages)


@pytest.mark.parametrize("text, times, cause", [
    ("x", 2**20, "line 1: a line has at most 60,000 characters"),
    ("--a ", 14_000, "line 1: a line has at most 1000 words"),
    ("SEED=1\n", 10**6, "the limit is 20,000 lines"),
    ("#\n", 4 * 10**6, "the limit is 20,000 lines"),
    ("SEED=1\n", 20_000, "asks for 20000 mazes"),
    ("f" * 2000 + "\n", 2000, "asks for 2000 mazes"),
    ("f" * 8000 + "\n", 1000, "line 1: expected KEY=VALUE")], ids=range(7))
def test_a_huge_file_is_refused_within_a_second(project, text, times, cause):
    (project.folder / "pages.txt").write_text(text * times)
    before = os.times().children_user
    assert cause in project.error("config.txt", "--each", "pages.txt",
                                  "--export", "a.txt")
    assert os.times().children_user - before < 1

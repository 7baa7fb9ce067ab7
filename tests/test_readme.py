"""The README's examples work as they are written, and its links lead on."""

import re
import subprocess
import sys

import pytest

from tests.conftest import ROOT

README = (ROOT / "README.md").read_text("utf-8")
SUBJECT = README.partition("\n## Bonus\n")[0]


def block(language):
    return re.search(f"```{language}\n(.*?)```", SUBJECT, re.DOTALL)[1]


def test_the_python_prints_what_its_comments_say():
    printed = subprocess.run([sys.executable, "-c", block("python")], cwd=ROOT,
                             capture_output=True, text=True, check=True).stdout
    assert printed.splitlines() == re.findall("# (.*)", block("python"))


def test_the_config_runs(project):
    (project.folder / "config.txt").write_text(block("ini"))
    assert project.run("config.txt", "--no-display").stderr.startswith(
        "SEED=42 ")


@pytest.mark.parametrize("page", ["README.md", *(
    path.relative_to(ROOT).as_posix()
    for path in sorted(ROOT.glob("docs/**/*.md")))])
def test_each_link_leads_to_a_file_and_a_heading(page):
    text = (ROOT / page).read_text("utf-8")
    if not (ROOT / "docs" / "bonus").exists():
        text = text.partition("\n## Bonus\n")[0]
    for link in re.findall(r"\]\((?!https:)(.*?)\)", text):
        name, _, anchor = link.partition("#")
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.is_file(), link
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower())
                              .replace(" ", "-") for heading in headings], link

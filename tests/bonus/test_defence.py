"""The live edits of docs/defence.md hold while the bonus is in use."""

from contextlib import closing

import pytest

from tests.conftest import needs_unix
from tests.support.live_edits import (
    EDITS, KEYS, MenuView, WindowView, apply_edit,
)
from tests.support.window import regenerate

# This edit changes the backtracker, so no other algorithm can show it.
CARVING = "Longer corridors from side to side"


@needs_unix
@pytest.mark.parametrize("section", EDITS)
def test_an_edit_in_the_menu(project, copy, section):
    apply_edit(copy, section)
    algorithm = "backtracker" if section == CARVING else "prim"
    project.configure(ALGORITHM=algorithm, **KEYS.get(section, {}))
    with closing(MenuView(project)) as view:
        view.press("1")
        EDITS[section](view)


@pytest.mark.parametrize("section", EDITS)
def test_an_edit_in_the_window(project, copy, section, build, desktops):
    apply_edit(copy, section)
    project.configure(**KEYS.get(section, {}))
    view = WindowView(project, desktops(), build)
    regenerate(view.app, project, "Next" if section == CARVING else "a")
    EDITS[section](view)

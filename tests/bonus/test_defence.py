"""The live edits of docs/defence.md hold while the bonus is in use."""

from contextlib import closing

import pytest

from tests.conftest import needs_unix
from tests.support.live_edits import (
    EDITS, KEYS, MenuView, WindowView, apply_edit,
)
from tests.support.window import regenerate


@needs_unix
@pytest.mark.parametrize("section", EDITS)
def test_an_edit_in_the_menu(project, copy, section):
    apply_edit(copy, section)
    project.configure(ALGORITHM="prim", **KEYS.get(section, {}))
    with closing(MenuView(project)) as view:
        view.press("1")
        EDITS[section](view)


@pytest.mark.parametrize("section", EDITS)
def test_an_edit_in_the_window(project, copy, section, build, desktops):
    apply_edit(copy, section)
    project.configure(**KEYS.get(section, {}))
    view = WindowView(project, desktops(), build)
    regenerate(view.app, project, "a")
    EDITS[section](view)

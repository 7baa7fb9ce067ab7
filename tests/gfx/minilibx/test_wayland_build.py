"""However a build for Wayland fails, the error asks for the XCB back end."""

import sys
from unittest.mock import Mock

import pytest

from gfx.minilibx.official import Official
from gfx.minilibx.protocol import WindowError
from gfx.minilibx.toplevel import Toplevel


@pytest.mark.parametrize("behaviour", [
    {"Mlx.side_effect": OSError("libwayland-client.so.0: no such file")},
    {"Mlx.return_value.mlx_init.return_value": None}])
def test_without_a_wayland_desktop(monkeypatch, behaviour):
    monkeypatch.setitem(sys.modules, "mlx", Mock(**behaviour))
    with pytest.raises(WindowError, match="needs its XCB back end"):
        Official()


def test_a_window_that_the_x_server_never_sees():
    display = Mock(**{"call.return_value": 0})
    with pytest.raises(WindowError, match="needs its XCB back end"):
        Toplevel(display, "A-Maze-ing", lambda title: None)

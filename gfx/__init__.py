"""Showing mazes: one board and one controller under every front end.

Start at ``gfx.board``, which turns a maze into tiles. ``gfx.terminal``,
``gfx.window`` and ``gfx.export`` turn tiles into text, pixels and files.
"""

import os
import sys
from itertools import takewhile

# Python prefers this package to a game's own gfx folder that has no
# __init__.py. So any that comes earlier on the path is searched first.
_FOLDERS = [os.path.abspath(os.path.join(entry, "gfx")) for entry in sys.path]
__path__ = [*filter(os.path.isdir, takewhile(__path__[0].__ne__, _FOLDERS)),
            *__path__]

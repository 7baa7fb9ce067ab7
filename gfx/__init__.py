"""Showing mazes: one controller and one scene under every front end."""

import os
import sys
from itertools import takewhile

# Python prefers this package to a game's own gfx folder that has no
# __init__.py. So any that comes earlier on the path is searched first.
_FOLDERS = [os.path.abspath(os.path.join(entry, "gfx")) for entry in sys.path]
__path__ = [*filter(os.path.isdir, takewhile(__path__[0].__ne__, _FOLDERS)),
            *__path__]

"""The maze program: front ends that share one controller and one scene."""

import os
import sys
from itertools import takewhile

# A game may have its own gfx folder with no __init__.py, and Python would
# import this package instead. So any gfx folder that comes earlier on sys.path
# is searched for modules before this one.
_FOLDERS = [os.path.abspath(os.path.join(entry, "gfx")) for entry in sys.path]
__path__ = [*filter(os.path.isdir, takewhile(__path__[0].__ne__, _FOLDERS)),
            *__path__]

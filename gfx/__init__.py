"""The maze program: front ends that share one controller and one scene."""

import os
import sys

# A game may have its own gfx folder with no __init__.py, and Python would
# import this package instead. So any gfx folder that comes earlier on sys.path
# is searched for modules before this one.
_own_folder = __path__[0]
for _entry in sys.path:
    _folder = os.path.abspath(os.path.join(_entry, "gfx"))
    if _folder == _own_folder:
        break
    if os.path.isdir(_folder):
        __path__.insert(__path__.index(_own_folder), _folder)

#!/usr/bin/env python3
"""A-Maze-ing: generate a maze, write it to a file, and show it."""

import os
import sys

if sys.version_info < (3, 10):
    sys.exit("Error: A-Maze-ing needs Python 3.10 or later")

if __name__ == "__main__":
    # A user's file in this folder may be named like a standard module, such as
    # random.py. So the folder is moved behind those of the standard library,
    # whose last one is called "lib-dynload", or "Lib" on Windows.
    own_folder = sys.path.pop(0)
    position = 0
    for index, folder in enumerate(sys.path):
        if folder.endswith(("lib-dynload", "Lib")):
            position = index + 1
    sys.path.insert(position, own_folder)

    # A person at a terminal also gets the packages of "make install", such as
    # MiniLibX. A script gets only those of the Python that it has chosen.
    if sys.stdin and sys.stdin.isatty():
        python = f"python{sys.version_info.major}.{sys.version_info.minor}"
        sys.path.append(os.path.join(own_folder, ".venv", "lib", python,
                                     "site-packages"))

try:
    from gfx.cli.main import main
except KeyboardInterrupt:
    sys.exit(130)
except Exception as error:
    if sys.flags.dev_mode:  # "make debug" wants the whole traceback.
        raise
    from gfx.system.failures import describe_mistake
    sys.exit(f"Error: {describe_mistake(error)}")

if __name__ == "__main__":
    sys.exit(main())

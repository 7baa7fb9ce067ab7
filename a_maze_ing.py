#!/usr/bin/env python3
"""A-Maze-ing: generate a maze, write it to a file, and show it."""

import sys

if sys.version_info < (3, 10):
    sys.exit("Error: A-Maze-ing needs Python 3.10 or later")

try:
    from gfx.cli.main import main
except KeyboardInterrupt:
    sys.exit(130)

if __name__ == "__main__":
    sys.exit(main())

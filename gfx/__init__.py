"""Showing mazes: one board and one controller under every front end.

Start at ``gfx.board``, which turns a maze into tiles. ``gfx.terminal``,
``gfx.window`` and ``gfx.export`` turn tiles into text, pixels and files.
"""

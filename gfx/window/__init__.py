"""The window front end, as plain code that runs with no display.

``explorer`` holds the state, ``keys`` says what changes it, ``painter`` and
``hud`` paint it, and ``loop`` ties them to a window from ``gfx.minilibx``.
"""

"""The grid that the algorithms carve, and the other tools for carving it."""

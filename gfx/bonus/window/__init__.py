"""The window with the mouse, a timer, tables and figures."""

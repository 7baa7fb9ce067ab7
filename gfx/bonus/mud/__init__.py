"""Showing mud, on screen and in print."""

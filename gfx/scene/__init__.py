"""Draws a maze as tiles, independently of any window, terminal or file."""

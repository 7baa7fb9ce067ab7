"""Showing the mazes whose cells are not plain squares."""

"""Measuring how hard a maze is, and choosing mazes by that."""

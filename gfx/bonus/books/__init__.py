"""Books of mazes, as PDF."""

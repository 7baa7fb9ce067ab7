"""The keys beyond 1 to 4, and the mouse: zoom, history and other mazes."""

"""Walking through the maze, also by lantern."""

"""Ten more ways to carve a perfect maze, one file for each."""

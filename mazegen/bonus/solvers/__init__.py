"""Ways to search a maze, one file for each."""

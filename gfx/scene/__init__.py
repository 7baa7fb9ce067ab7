"""What is to be seen, as tiles: no window, no terminal and no file."""

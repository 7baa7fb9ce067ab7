"""Reading maze files into plain values, from which ``Maze`` is built."""

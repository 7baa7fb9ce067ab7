"""The chase: a game with pellets and ghosts."""

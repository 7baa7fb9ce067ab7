"""The tools that all other layers use: planes, dice, searches and checks."""

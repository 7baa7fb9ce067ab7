"""The optional C loops, and the choice between them and the Python."""

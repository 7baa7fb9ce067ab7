"""The front end for files, which converts a scene or a maze to bytes."""

"""The front end for files: a scene or a maze to bytes."""

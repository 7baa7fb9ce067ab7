"""The window front end: events to commands, a picture to pixels."""

"""The window front end: it turns events into commands and draws pixels."""

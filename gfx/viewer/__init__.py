"""The view and input handling that the interactive front ends share."""

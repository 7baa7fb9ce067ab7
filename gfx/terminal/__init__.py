"""The terminal front ends: they turn input into commands and draw text."""

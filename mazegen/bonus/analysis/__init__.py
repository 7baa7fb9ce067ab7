"""Measuring a maze, and finding the rules that it breaks."""

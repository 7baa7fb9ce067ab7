"""Levels for games: mazes with rooms, or with an exact number of loops."""

"""Levels for games: rooms, an exact number of loops, doors and keys."""

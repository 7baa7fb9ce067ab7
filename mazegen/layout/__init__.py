"""Deciding which cells a maze may use."""

"""Mazes of hexagons, triangles or rings, and mazes with bridges."""

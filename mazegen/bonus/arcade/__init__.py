"""Mirrored boards with a ghost house and tunnels."""

"""Showing mud on screen."""

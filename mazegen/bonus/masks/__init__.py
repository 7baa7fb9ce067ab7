"""Mazes with an outline, such as a heart or the shape in a picture."""

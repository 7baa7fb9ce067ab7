"""Animations of the generation and of the solvers."""

"""Mud, which makes a step cost more, for a lesson on Dijkstra's algorithm."""

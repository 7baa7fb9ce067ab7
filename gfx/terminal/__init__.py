"""The terminal front ends: events to commands, a scene to text."""

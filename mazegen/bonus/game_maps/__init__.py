"""Saving a maze for other programs: as text, JSON, a layout or a map."""

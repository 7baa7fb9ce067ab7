"""Views of a maze beyond the plain one: any part, any zoom, and layers."""

"""The grid that the algorithms carve, and the steps around them."""

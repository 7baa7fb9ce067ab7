"""What the algorithms carve, and the steps around them."""

# Mazes pickled by 1.0 name this class here.
from mazegen.carving.timeline import Timeline

__all__ = ["Timeline"]

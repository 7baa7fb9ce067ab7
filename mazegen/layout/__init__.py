"""Which cells a maze may use."""

"""The order in which a maze was carved, for its animation."""

"""A maze's measures and, apart from them, its problems."""

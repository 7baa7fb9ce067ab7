"""Other patterns than the 42: words, and pictures in ``#`` and ``.``."""

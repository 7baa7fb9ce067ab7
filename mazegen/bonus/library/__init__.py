"""The classes that a program gets from ``mazegen``, with all they can do."""

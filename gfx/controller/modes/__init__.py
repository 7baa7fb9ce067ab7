"""The modes. Each is one file, with its own state, keys and scene."""

"""The further keys of a config, and ``--set``."""

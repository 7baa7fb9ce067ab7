"""The keys of a config file, and how they become a generator's arguments."""

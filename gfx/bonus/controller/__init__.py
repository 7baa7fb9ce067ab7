"""The controller: a session with modes, a history and a queue of keys."""

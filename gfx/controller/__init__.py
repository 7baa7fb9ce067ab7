"""The state under every front end. No pixels, no keysyms, no printing."""

"""The maze as a player in its corridors sees it."""

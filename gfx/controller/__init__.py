"""What the window and the menu share: the session, its keys and its status."""

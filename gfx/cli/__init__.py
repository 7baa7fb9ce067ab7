"""The command: its options, its steps from start to exit, and its exports."""

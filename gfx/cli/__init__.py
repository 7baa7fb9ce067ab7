"""The command line: its options, the main function, and the exports."""

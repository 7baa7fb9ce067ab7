"""The command line: its options, the main function and the front ends."""

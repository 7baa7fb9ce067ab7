"""What every layer needs of the process: streams, signals and errors."""

PROGRESS_DELAY_SECONDS = 0.5
"""Work shows its progress once it has taken this long."""

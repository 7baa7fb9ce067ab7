"""Helpers that every layer uses: standard streams, signals and errors."""

PROGRESS_DELAY_SECONDS = 0.5
"""Progress is shown only after a task has run for this long."""

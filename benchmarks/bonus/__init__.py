"""The benchmarks that need a bonus."""

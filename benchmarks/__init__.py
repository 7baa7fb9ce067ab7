"""Benchmarks that compare speed and memory use. Run ``make bench``."""

"""The state that all front ends share.

This package does not draw pixels, read raw key codes or print.
"""

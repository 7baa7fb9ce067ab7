"""What the interactive front ends share: a view, and its words."""

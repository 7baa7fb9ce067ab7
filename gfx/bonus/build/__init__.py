"""Opening and closing walls by hand."""

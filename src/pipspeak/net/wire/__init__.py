"""Protocol 1 as JSON."""

"""A terminal's side of a shared table."""

"""The way from a menu to a shared table."""

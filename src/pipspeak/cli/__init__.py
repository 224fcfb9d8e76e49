"""Flags and thin commands."""

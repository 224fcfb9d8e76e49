"""Flags, settings and wiring."""

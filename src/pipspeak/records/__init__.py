"""Reads, checks and appends game records."""

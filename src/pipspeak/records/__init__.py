"""Reads and checks game records."""

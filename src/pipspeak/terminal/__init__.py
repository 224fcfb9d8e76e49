"""Reads keys, runs the input loop and draws the optional board."""

"""Serves rooms over WebSockets, and keeps them on disk."""

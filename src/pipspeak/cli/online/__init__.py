"""Wiring for shared tables. Nothing here is loaded for local play."""

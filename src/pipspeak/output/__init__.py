"""Delivers messages: through a screen reader, a voice or the terminal, with sound."""

"""Runs a match: asks seats for moves, paces bots, records, and keeps each seat's secrets."""

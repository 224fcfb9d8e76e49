"""Dominoes for blind players. The public names are in `pipspeak.engine` and `pipspeak.bots`."""

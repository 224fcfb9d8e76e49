"""Turns events and views into messages. The only place with a player's words."""

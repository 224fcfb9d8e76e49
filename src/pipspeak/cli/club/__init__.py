"""A server's club, from a player's terminal and from its owner's."""

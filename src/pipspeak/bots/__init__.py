"""Bots: a `View` and a random generator give a move. The names exported here are public."""

from pipspeak.bots.levels import LEVELS, choose_move

__all__ = ["LEVELS", "choose_move"]

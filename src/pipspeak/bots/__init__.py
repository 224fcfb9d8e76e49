"""Bots: a `View` and a random generator give a move. The names exported here are public."""

from pipspeak.bots.levels import LADDER, LEVELS, choose_move

__all__ = ["LADDER", "LEVELS", "choose_move"]

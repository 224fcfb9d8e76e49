"""The bots of each game but the line game: a module named for it, whose `BOTS` are by level."""

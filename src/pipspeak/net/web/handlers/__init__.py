"""What a page does about each effect. Each module has a function `handlers(page)`."""

from pipspeak.net.web.handlers import club, friends, games, past_games

# The club comes last, since it wraps the ways to a table.
MODULES = (games, past_games, friends, club)

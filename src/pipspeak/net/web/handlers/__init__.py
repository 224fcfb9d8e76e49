"""What a page does about each effect. Each module has a function `handlers(page)`."""

from pipspeak.net.web.handlers import friends, games, past_games

MODULES = (games, past_games, friends)

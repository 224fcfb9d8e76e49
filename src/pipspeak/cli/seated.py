"""A terminal for a player, with their settings file and their games behind it."""

from pipspeak.cli.launch import Launch
from pipspeak.cli.local_games import LocalGames
from pipspeak.session.effects import SaveSettings
from pipspeak.terminal.loop import Terminal


def open_terminal(launch: Launch) -> tuple[Terminal, LocalGames]:
    """Nothing is read or said until it runs, so a refusal can still go to standard error."""
    terminal = Terminal(launch.preferences)
    games = LocalGames(launch, terminal)
    terminal.handlers |= games.handlers()
    terminal.handlers[SaveSettings] = lambda save: launch.settings.save(*save)
    terminal.session.teller.mention(*launch.settings_problems())
    return terminal, games

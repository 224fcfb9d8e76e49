"""A terminal for a player, with their settings file and their games behind it."""

from pipspeak.cli.call import Call
from pipspeak.cli.local_games import LocalGames
from pipspeak.session.effects import SaveSettings
from pipspeak.terminal.loop import Terminal


def open_terminal(call: Call) -> tuple[Terminal, LocalGames]:
    """Nothing is read or said until it runs, so a refusal can still go to standard error."""
    terminal = Terminal(call.preferences)
    games = LocalGames(call, terminal)
    terminal.handlers |= games.handlers()
    terminal.handlers[SaveSettings] = lambda save: call.settings.save(*save)
    terminal.session.teller.mention(*call.settings_problems())
    return terminal, games

"""What a client or a server says that it can do, so that neither is sent what it cannot read."""

from pipspeak.engine import Rules
from pipspeak.engine.games import GAME_NAMES, LINE

EVENING = "evening"
"""A table that changes between matches: orders, notices and chat keys. Both ends need it."""
BEAT = "beat"
"""Heartbeats, whose answers say how far the client has heard."""
RECORD = "record"
"""Takes the record of a finished match."""
DEVICE = "device"
"""Tells a move to another device from a seat that is given to a namesake."""
CLUB = "club"
"""A server that keeps accounts and a list of tables."""

ABILITIES = frozenset({EVENING, BEAT, RECORD, DEVICE, *GAME_NAMES})
"""A game's name stands for the ability to play it."""


def can_play(can: frozenset[str], rules: Rules) -> bool:
    return rules.game == LINE or rules.game in can

"""The rules of dominoes, with no I/O, clock, words or global randomness.

The names exported here are public; the modules they come from are not.
"""

from pipspeak.engine.deal import Deal
from pipspeak.engine.errors import IllegalMoveError, MalformedError, PipspeakError, RulesError
from pipspeak.engine.events import (
    Dealt,
    Drew,
    Event,
    MatchEnded,
    Passed,
    PileEmptied,
    Played,
    RoundEnded,
    WentOut,
    seen_by,
)
from pipspeak.engine.match import Match
from pipspeak.engine.moves import Draw, Move, Pass, Play, Side
from pipspeak.engine.rules import Rules
from pipspeak.engine.seating import rules_for
from pipspeak.engine.tiles import Tile
from pipspeak.engine.view import View

__all__ = [
    "Deal", "Dealt", "Draw", "Drew", "Event", "IllegalMoveError", "MalformedError", "Match",
    "MatchEnded", "Move", "Pass", "Passed", "PileEmptied", "PipspeakError", "Play", "Played",
    "RoundEnded", "Rules", "RulesError", "Side", "Tile", "View", "WentOut", "rules_for", "seen_by",
]  # fmt: skip

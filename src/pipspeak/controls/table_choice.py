"""The table that a player asks for: from flags, a preset, the settings, or a form."""

from collections.abc import Mapping
from typing import Any

from pipspeak.controls.house_rules import game_of, usual_rules
from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.engine import RulesError, rules_for
from pipspeak.engine.games import GAMES
from pipspeak.engine.rules import OPTIONS, PRESETS, check_taken
from pipspeak.protocol.setup import Setup

DEFAULT_BOTS = ("normal",)

Chosen = dict[str, Any]
"""By the names in TABLE_FIELDS. Whatever is missing has its default."""

SHIPPED_TABLES: dict[str, Chosen] = {
    "partners": PRESETS["partners"],
    "quick": {"players": 2, "limit": 50},
    # At 100, half of these would be out after three rounds.
    "big": {"players": 16, "limit": 300},
    "fives": {"players": 4, "game": "fives"},
    "train": {"players": 4, "game": "train", "limit": 200},
}
"""Each is worded as "table-NAME" and "table-NAME-about"."""


def chosen_by(flags: Mapping[str, Any], house_rules: Mapping[str, Any]) -> Chosen:
    """A flag beats a preset, which stands in place of the rules in the settings."""
    if "rules" in flags:
        base, game = dict(PRESETS[flags["rules"]]), GAMES[game_of(flags)]
        # A preset that asks for a race asks nothing of a game that always is one.
        if game.is_always_race:
            base.pop("scoring", None)
    else:
        base = usual_rules(house_rules, flags.get("game"))
    given = {name: flags[name] for name in TABLE_FIELDS if name in flags and name != "rules"}
    chosen = {**base, **given}
    if "players" not in chosen and len(given.get("bots", ())) > 1:
        chosen["players"] = len(given["bots"]) + 1
    if not chosen.get("teams"):
        if given.get("team_out") == "first":
            # The engine cannot tell that a default was asked for, but its advice is the same.
            chosen["team_out"] = "all"
        elif "team_out" not in given:
            chosen.pop("team_out", None)
    elif "teams" not in given:
        chosen.setdefault("players", 2 * chosen["teams"])
    return chosen


def setup_for(chosen: Chosen, people: int = 1) -> Setup:
    seats, levels = chosen.get("players", 2), tuple(chosen.get("bots", DEFAULT_BOTS))
    named = {name: chosen[name] for name in OPTIONS if name in chosen}
    check_taken(game_of(named), named)
    rules = rules_for(seats, **named)
    if len(levels) > seats - people:
        raise RulesError("too-many-bots", count=len(levels))
    return Setup(rules, seats, levels, seed=chosen.get("seed"))

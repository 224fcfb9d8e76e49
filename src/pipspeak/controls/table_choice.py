"""The table that a player asks for: from flags, a preset, the settings, or a form."""

from collections.abc import Mapping
from typing import Any

from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.engine import RulesError, rules_for
from pipspeak.engine.rules import OPTIONS, PRESETS
from pipspeak.protocol.setup import Setup

DEFAULT_BOTS = ("normal",)

Chosen = dict[str, Any]
"""By the names in TABLE_FIELDS. Whatever is missing has its default."""


def chosen_by(flags: Mapping[str, Any], house_rules: Mapping[str, Any]) -> Chosen:
    """A flag beats a preset, which stands in place of the rules in the settings."""
    base = PRESETS[flags["rules"]] if "rules" in flags else house_rules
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
    rules = rules_for(seats, **{name: chosen[name] for name in OPTIONS if name in chosen})
    if len(levels) > seats - people:
        raise RulesError("too-many-bots", count=len(levels))
    return Setup(rules, seats, levels, seed=chosen.get("seed"))

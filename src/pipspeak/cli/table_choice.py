"""The table that a player asks for: from flags, a preset, the settings, or last time."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from pipspeak.cli.call import Call
from pipspeak.cli.flags import TABLE_FIELDS
from pipspeak.cli.home import user_path
from pipspeak.engine import PipspeakError, Rules, RulesError, rules_for
from pipspeak.engine.player import Player
from pipspeak.engine.rules import OPTIONS, PRESETS
from pipspeak.table.headers import new_header, with_bots
from pipspeak.table.table import Table

DEFAULT_BOTS = ("normal",)
_REMEMBERED = ("players", "bots", *OPTIONS)

Chosen = dict[str, Any]
"""By the names in TABLE_FIELDS. Whatever is missing has its default."""


class Plan(NamedTuple):
    rules: Rules
    players: int
    levels: tuple[str, ...]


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


def chosen_for(call: Call) -> Chosen:
    """A refusal names the settings file when that is where the fault comes from."""
    chosen = chosen_by(call.flags, call.settings.rules)
    try:
        plan_table(chosen)
    except RulesError as error:
        plan_table(chosen_by(call.flags, {}))
        raise RulesError("house-rules", cause=error, path=call.settings.path) from error
    return chosen


def plan_table(chosen: Chosen, people: int = 1) -> Plan:
    players, levels = chosen.get("players", 2), tuple(chosen.get("bots", DEFAULT_BOTS))
    rules = rules_for(players, **{name: chosen[name] for name in OPTIONS if name in chosen})
    if len(levels) > players - people:
        raise RulesError("too-many-bots", count=len(levels))
    return Plan(rules, players, levels)


def open_table(call: Call, chosen: Chosen) -> Table:
    """Seats the player among bots, and starts the record."""
    plan = plan_table(chosen)
    players = with_bots([Player(call.player_name)], plan.players, plan.levels)
    header = new_header(plan.rules, players, chosen.get("seed"))
    path = user_path(chosen["record"]) if "record" in chosen else None
    table = Table(header, call.shelf.create(header, path))
    _remember(call, chosen)
    return table


def _remember(call: Call, chosen: Chosen) -> None:
    table = {name: chosen[name] for name in _REMEMBERED if name in chosen}
    with suppress(OSError):
        text = json.dumps({"table": table, "house_rules": call.settings.rules})
        (call.home / "last-table.json").write_text(text, "utf-8")


def last_table(call: Call) -> Chosen:
    """The last table played, unless the rules in the settings have changed since.

    The file is only a convenience, so a damaged one counts as none.
    """
    with suppress(OSError, ValueError, LookupError, TypeError, PipspeakError, RecursionError):
        kept = json.loads((call.home / "last-table.json").read_bytes())
        table = kept["table"]
        chosen = {name: TABLE_FIELDS[name].read(table[name], name) for name in table}
        if kept["house_rules"] == call.settings.rules:
            plan_table(chosen)
            return chosen
    return chosen_by({}, call.settings.rules)

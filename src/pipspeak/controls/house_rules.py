"""A player's usual rules, kept apart for each game so that one game's never spoil another.

The options at the top belong to the game named there, or else to the line game. Any game may also
have a table of its own, under its name.
"""

from collections.abc import Mapping
from typing import Any

from pipspeak.engine.games import LINE
from pipspeak.engine.rules import OPTIONS


def game_of(rules: Mapping[str, Any]) -> str:
    return str(rules.get("game") or LINE)


def usual_rules(house_rules: Mapping[str, Any], game: str | None = None) -> dict[str, Any]:
    """The options kept for `game`, or else for the game that the player usually plays."""
    game = game or game_of(house_rules)
    rules = dict(house_rules.get(game, {}))
    if game == game_of(house_rules):
        rules |= {name: value for name, value in house_rules.items() if name in OPTIONS}
    return rules | ({} if game == LINE else {"game": game})


def changes_to_make(house_rules: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """What to write for some changes of the usual rules. None removes a key."""
    old = game_of(house_rules)
    new = game_of(changes) if "game" in changes else old
    if new == old and old not in house_rules:
        return dict(changes)
    kept = usual_rules(house_rules)
    kept.pop("game", None)
    put_away = {old: kept or None} if new != old else {}
    return dict.fromkeys([*OPTIONS, new]) | usual_rules(house_rules, new) | dict(changes) | put_away

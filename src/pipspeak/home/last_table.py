"""The table that was set up last, to offer again. Losing it is not worth a word."""

from contextlib import suppress

from pipspeak.controls.preferences import Preferences
from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.controls.table_choice import Chosen, chosen_by, setup_for
from pipspeak.engine.rules import OPTIONS
from pipspeak.home.store import FAILURES, Store
from pipspeak.protocol.fields import Json, field

AGAINST_BOTS, WITH_FRIENDS = "last-table", "last-shared-table"


def table_fields(preferences: Preferences, chosen: Chosen) -> Json:
    table = {name: chosen[name] for name in ("players", "bots", *OPTIONS) if name in chosen}
    return {"table": table, "house_rules": preferences.house_rules}


def remember(store: Store, key: str, fields: Json) -> None:
    with suppress(*FAILURES):
        store.change(key, fields)


def recall_table(store: Store, key: str, preferences: Preferences) -> Chosen:
    """Unless the rules in the settings have changed since. A damaged one counts as none."""
    with suppress(*FAILURES, KeyError):
        table = field(kept := store.read(key), "table", dict)
        chosen = {name: TABLE_FIELDS[name].read(table[name], name) for name in table}
        if kept["house_rules"] == preferences.house_rules:
            setup_for(chosen)
            return chosen
    return chosen_by({}, preferences.house_rules)


def playing(game: str) -> Json:
    return {"game": game, "unfinished": True}


def last_played(store: Store) -> Json:
    """The record's name as "game". "unfinished" only chooses the row that the menu opens on."""
    with suppress(*FAILURES):
        return store.read(AGAINST_BOTS)
    return {}

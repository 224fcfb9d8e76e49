"""The table that was set up last, to offer again. Losing it is not worth a word."""

from contextlib import suppress

from pipspeak.controls.preferences import Preferences
from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.controls.table_choice import Chosen, chosen_by, setup_for
from pipspeak.engine import RulesError
from pipspeak.engine.rules import OPTIONS
from pipspeak.home.store import FAILURES, Store
from pipspeak.protocol.fields import Json, field

AGAINST_BOTS, WITH_FRIENDS = "last-table", "last-shared-table"


def table_fields(preferences: Preferences, chosen: Chosen) -> Json:
    return {"table": table_to_keep(chosen), "house_rules": preferences.house_rules}


def table_to_keep(chosen: Chosen) -> Chosen:
    return {name: chosen[name] for name in ("players", "bots", *OPTIONS) if name in chosen}


def read_table(written: Json) -> Chosen:
    """Raises a `PipspeakError` unless it can be played."""
    for name in written:
        if name not in TABLE_FIELDS:
            raise RulesError("unknown-rule", name=name)
    chosen = {name: TABLE_FIELDS[name].read(written[name], name) for name in written}
    setup_for(chosen)
    return chosen


def remember(store: Store, key: str, fields: Json) -> None:
    with suppress(*FAILURES):
        store.change(key, fields)


def recall_table(store: Store, key: str, preferences: Preferences) -> Chosen:
    """Unless the rules in the settings have changed since. A damaged one counts as none."""
    with suppress(*FAILURES, KeyError):
        if (kept := store.read(key))["house_rules"] == preferences.house_rules:
            return read_table(field(kept, "table", dict))
    return chosen_by({}, preferences.house_rules)


def playing(game: str) -> Json:
    return {"game": game, "unfinished": True}


def last_played(store: Store) -> Json:
    """The record's name as "game". "unfinished" only chooses the row that the menu opens on.

    "dailies" has the latest days whose deal is done, which spares the menu a look at every record.
    """
    with suppress(*FAILURES):
        return store.read(AGAINST_BOTS)
    return {}

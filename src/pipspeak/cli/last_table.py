"""The table that was played last, to offer again. It is only a convenience."""

import json
from contextlib import suppress

from pipspeak.cli.launch import Launch
from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.controls.table_choice import Chosen, chosen_by, setup_for
from pipspeak.engine import PipspeakError
from pipspeak.engine.rules import OPTIONS

_FILE = "last-table.json"
_REMEMBERED = ("players", "bots", *OPTIONS)


def remember_table(launch: Launch, chosen: Chosen, file: str = _FILE) -> None:
    table = {name: chosen[name] for name in _REMEMBERED if name in chosen}
    with suppress(OSError):
        text = json.dumps({"table": table, "house_rules": launch.preferences.house_rules})
        (launch.home / file).write_text(text, "utf-8")


def last_table(launch: Launch, file: str = _FILE) -> Chosen:
    """Unless the rules in the settings have changed since. A damaged file counts as none."""
    house_rules = launch.preferences.house_rules
    with suppress(OSError, ValueError, LookupError, TypeError, PipspeakError, RecursionError):
        kept = json.loads((launch.home / file).read_bytes())
        table = kept["table"]
        chosen = {name: TABLE_FIELDS[name].read(table[name], name) for name in table}
        if kept["house_rules"] == house_rules:
            setup_for(chosen)
            return chosen
    return chosen_by({}, house_rules)

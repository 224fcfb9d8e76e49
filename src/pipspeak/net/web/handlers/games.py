"""Starts and resumes games against bots."""

from contextlib import suppress
from functools import partial

from pipspeak.bots import LEVELS
from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.controls.table_choice import Chosen, chosen_by, setup_for
from pipspeak.engine import PipspeakError
from pipspeak.engine.player import Player, people
from pipspeak.engine.rules import OPTIONS
from pipspeak.net.web.kept_settings import read_fields
from pipspeak.net.web.own_table import OwnTable
from pipspeak.net.web.visit import Visit
from pipspeak.protocol.choice import Choice
from pipspeak.protocol.setup import with_bots
from pipspeak.records.choices import choices_of
from pipspeak.records.errors import RecordError
from pipspeak.session import effects
from pipspeak.session.driver import Handlers
from pipspeak.table.headers import new_header

_LAST_TABLE = "last-table"


def handlers(page: Visit) -> Handlers:
    return {
        effects.RecallTable: lambda _: _last_table(page),
        effects.StartGame: partial(_start, page),
        effects.ResumeGame: partial(_resume, page),
        effects.ListChoices: lambda _: _choices(page),
    }


def remember_table(page: Visit, chosen: Chosen) -> None:
    table = {name: chosen[name] for name in ("players", "bots", *OPTIONS) if name in chosen}
    house_rules = page.session.preferences.house_rules
    page.browser.write_object(_LAST_TABLE, {"table": table, "house_rules": house_rules})


def _last_table(page: Visit) -> Chosen:
    """Unless the rules in the settings have changed since."""
    kept, house_rules = page.browser.object(_LAST_TABLE), page.session.preferences.house_rules
    with suppress(PipspeakError):
        if kept.get("house_rules") == house_rules:
            setup_for(chosen := read_fields(kept.get("table"), TABLE_FIELDS))
            return chosen
    return chosen_by({}, house_rules)


def _start(page: Visit, start: effects.StartGame) -> None:
    setup, name = setup_for(start.chosen), page.session.preferences.player_name
    players = with_bots([Player(name)], setup.seats, setup.levels)
    header = new_header(setup.rules, players, setup.seed)
    remember_table(page, start.chosen)
    OwnTable(page, header, page.games.create(header), None).open()


async def _resume(page: Visit, resume: effects.ResumeGame) -> effects.Notices:
    if not (records := await page.games.read([resume.id])):
        raise PipspeakError("game-gone")
    if isinstance(record := records[0], RecordError):
        raise record
    players = record.header.players
    known = all(player.bot in (None, *LEVELS) for player in players)
    if record.match.winners or len(people(players)) != 1 or not known:
        page.games.mark_finished(record.path)
        raise PipspeakError("game-gone")
    OwnTable(page, record.header, page.games.reopen(record), record).open()
    return []


def _choices(page: Visit) -> list[Choice]:
    if not isinstance(page.sitting, OwnTable):
        return []
    header, entries = page.sitting.room.match()
    return choices_of(header, entries, people(header.players)[0])

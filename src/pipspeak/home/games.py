"""Starts and resumes games against bots. They belong to the device, whoever is signed in."""

from pathlib import Path
from typing import TYPE_CHECKING

from pipspeak.bots import LADDER
from pipspeak.controls.preferences import Preferences
from pipspeak.controls.table_choice import Chosen, setup_for
from pipspeak.engine import PipspeakError
from pipspeak.engine.player import Player, people
from pipspeak.home.last_table import AGAINST_BOTS, playing, recall_table, remember, table_fields
from pipspeak.home.store import Store
from pipspeak.narration.problems import cut_notice
from pipspeak.protocol.choice import Choice
from pipspeak.protocol.setup import with_bots
from pipspeak.records.choices import choices_of
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Header, Resignation, encode, entry_text, header_line
from pipspeak.records.reader import Record
from pipspeak.session.effects import OwnMatch, Seated
from pipspeak.table.headers import new_header
from pipspeak.table.local import Journal, LocalTable

if TYPE_CHECKING:
    from pipspeak.results.summary import Findings


class Games:
    def __init__(self, store: Store, preferences: Preferences) -> None:
        self._store, self._preferences = store, preferences

    async def last_table(self) -> Chosen:
        return recall_table(self._store, AGAINST_BOTS, self._preferences)

    async def start(self, chosen: Chosen) -> Seated:
        setup = setup_for(chosen)
        players = with_bots([Player(self._preferences.player_name)], setup.seats, setup.levels)
        header = new_header(setup.rules, players, setup.seed)
        return self.begin(header, chosen)

    def begin(self, header: Header, chosen: Chosen | None = None) -> Seated:
        return self._lay_table(header, self._create(header, chosen), None)

    async def resume(self, game: str) -> Seated:
        record, journal = await self._store.reopen(game, _check_resumable)
        remember(self._store, AGAINST_BOTS, playing(journal.path.name))
        seated = self._lay_table(record.header, journal, record)
        return seated._replace(notices=cut_notice(self._preferences.words, record.cut_line))

    async def resign(self, game: str) -> None:
        record, journal = await self._store.reopen(game, _check_resumable)
        journal.write(entry_text(Resignation(people(record.header.players)[0])))
        journal.close()
        if journal.failure:
            raise PipspeakError("unwritable", path=journal.path, cause=journal.failure)

    def is_stored(self) -> bool:
        return self.table.journal.is_stored()

    async def choices(self) -> list[Choice]:
        header, entries = self.table.match()
        return choices_of(header, entries, people(header.players)[0])

    async def keep_findings(self, findings: "Findings") -> None:
        from pipspeak.home.reviews import keep_findings

        await keep_findings(self._store, *self.table.match(), findings)

    def _create(self, header: Header, chosen: Chosen | None = None) -> Journal:
        """Begins a record. A table that the player has `chosen` is remembered."""
        journal = self._store.create(encode(header_line(header)), (chosen or {}).get("record"))
        table = {} if chosen is None else table_fields(self._preferences, chosen)
        remember(self._store, AGAINST_BOTS, table | playing(journal.path.name))
        return journal

    def _lay_table(self, header: Header, journal: Journal, so_far: Record | None) -> Seated:
        self.table = LocalTable(header, journal, so_far, self._create, self._preferences.pace)
        return Seated(self.table, own=OwnMatch(journal.path.name, header.kind, header.day))


def why_not_resumable(path: Path, players: tuple[Player, ...]) -> RecordError | None:
    seats = people(players)
    if len(seats) != 1:
        return RecordError("several-people" if seats else "no-person", path)
    for _, level in players:
        if level is not None and level not in LADDER:
            return RecordError("unknown-level", path, value=level, allowed=LADDER)
    return None


def _check_resumable(record: Record) -> None:
    if record.match.winners:
        raise RecordError("already-finished", record.path)
    if refusal := why_not_resumable(record.path, record.header.players):
        raise refusal

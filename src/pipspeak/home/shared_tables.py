"""The shared tables that the player can return to, and the matches that ended there meanwhile."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime

from pipspeak.engine import PipspeakError
from pipspeak.home.base import HomeBase
from pipspeak.home.library import Library
from pipspeak.home.network import HostedTable
from pipspeak.home.tickets import KeptTicket, Tickets
from pipspeak.protocol.club import ListedTable
from pipspeak.protocol.codes import Link
from pipspeak.protocol.credential import Credential
from pipspeak.protocol.ticket import Ticket
from pipspeak.records.errors import RecordError
from pipspeak.session.friends.effects import SharedTable

# No server keeps an empty table for longer, so an older ticket would lead nowhere.
_MATCH_SECONDS = 7 * 24 * 3600
_EVENING_SECONDS = 12 * 3600


class SharedTables:
    def __init__(self, home: HomeBase, library: Library, tickets: Tickets) -> None:
        self._home, self._network = home, home.network
        self._library, self._tickets = library, tickets

    def to_return_to(self) -> list[SharedTable | PipspeakError]:
        hosted = self._network.hosting.saved() if self._network.hosting else []
        found = [
            *(self._hosted(each) if isinstance(each, HostedTable) else each for each in hosted),
            *self._joined(),
        ]
        tables = (each for each in found if isinstance(each, SharedTable))
        damaged = (each for each in found if isinstance(each, PipspeakError))
        return [*sorted(tables, key=lambda each: each.when, reverse=True), *damaged]

    def own_seat(self, code: str) -> tuple[str, str] | None:
        """The ticket and the name of a seat there, if that can be known at once."""
        for key, _, ticket in self._tickets.sound(code):
            state = self._network.look_at(ticket)
            if state and state.name and self._may_show(state.account):
                return key, state.name
        return None

    def note_seats(self, origin: str, account: Credential, seats: Sequence[ListedTable]) -> None:
        """The club has said where the account sits, so each match in play gets a ticket here."""
        playing = {Link(origin, each.code): each for each in seats if each.playing}
        with suppress(PipspeakError):
            for key, _, ticket in self._tickets.sound():
                if ticket.account == account.id and ticket.link.origin == origin:
                    is_playing = playing.pop(ticket.link, None) is not None
                    if is_playing != ticket.unfinished and (is_playing or not ticket.token):
                        self._tickets.keep(key, ticket._replace(unfinished=is_playing))
            for link, listing in playing.items():
                others = tuple({listing.master} - {account.name})
                ticket = Ticket(link, account.name, others=others, account=account.id)
                self._tickets.keep(self._tickets.unused_key(ticket), ticket)

    async def collect_matches(self) -> None:
        """Without sitting down. A terminal cannot, and gets them when it returns to the table."""
        session = self._home.session
        for _, _, ticket in self._tickets.sound():
            if session and (records := self._network.records_owed(ticket)):
                try:
                    await self._library.keep_matches(records, ticket.account)
                except PipspeakError as error:
                    self._home.report(error)
                    return
                self._network.note_kept(ticket)
                for record in records:
                    session.say("online-missed-match", outcome=record.missed)

    def _joined(self) -> Iterator[SharedTable | RecordError]:
        for kept in self._tickets.latest_first():
            if not isinstance(kept, KeptTicket):
                yield kept
                continue
            key, changed, ticket = kept
            age = time.time() - changed
            has_company = ticket.company and age < _EVENING_SECONDS
            if state := self._network.look_at(ticket):
                goes_on = state.others and (has_company or ticket.unfinished)
                if (state.unfinished or goes_on) and self._may_show(state.account):
                    yield self._listed(key, changed, state.others)._replace(watches=ticket.watch)
            elif has_company or (ticket.unfinished and age < _MATCH_SECONDS):
                yield self._listed(key, changed, ticket.others)._replace(watches=ticket.watch)

    def _may_show(self, account: str) -> bool:
        return not account or account in self._home.sign_ins.accounts()

    def _hosted(self, table: HostedTable) -> SharedTable:
        return self._listed(table.id, table.changed, table.others)._replace(hosted=table.stage)

    def _listed(self, id: str, changed: float, names: tuple[str, ...]) -> SharedTable:
        when, now = datetime.fromtimestamp(changed, self._home.zone), datetime.now(self._home.zone)
        return SharedTable(id, when, (now.date() - when.date()).days, names)

"""Knows accounts at the tables: a seat follows its account, and a guest cannot pass for one."""

import asyncio
import time
from collections import OrderedDict
from contextlib import ExitStack
from functools import partial

from pipspeak.club import accounts, friends
from pipspeak.club.accounts import Identity
from pipspeak.club.secrets import digest_of
from pipspeak.engine import PipspeakError
from pipspeak.narration.words import words_for
from pipspeak.net.club.async_database import AsyncDatabase, now
from pipspeak.net.club.directory import applicant_of
from pipspeak.net.club.invitations import HeldSeats
from pipspeak.net.club.presence import Attendee, Presence
from pipspeak.net.club.reports import Reports
from pipspeak.net.server.names import with_usable_name
from pipspeak.net.server.table import ServedTable
from pipspeak.net.server.tokens import holder_of
from pipspeak.plain import name_key, plain_name
from pipspeak.protocol.club import ENDINGS
from pipspeak.protocol.news import Chat, News, Refused, Welcome
from pipspeak.protocol.setup import Hello
from pipspeak.table.admission import Applicant
from pipspeak.table.effects import Effect
from pipspeak.table.seating import Member, Seating

_MOST_REMEMBERED = 4096
_FRESH_SECONDS = 10
_Finding = Identity | str | bool | None
"""A token's holder or why it has ended, or whether a name is free. None if the club is away."""


class AccountHooks:
    def __init__(
        self,
        database: AsyncDatabase,
        presence: Presence,
        reports: Reports,
        held_seats: HeldSeats,
        seconds: float,
    ) -> None:
        self._database, self._presence, self._reports = database, presence, reports
        self._seconds, self._held_seats = seconds, held_seats
        self._found: OrderedDict[str, tuple[float, _Finding]] = OrderedDict()
        self._seated: dict[tuple[str, int], tuple[Attendee, ExitStack]] = {}

    async def look_up(self, hello: Hello) -> None:
        """With no answer in time, nothing is known, and the player goes on as best they can."""
        database, hello = self._database, with_usable_name(hello)
        if hello.nameless and not hello.account:
            return
        key = _of_token(hello) if hello.account else _of_name(hello)
        found: _Finding = None
        try:
            async with asyncio.timeout(self._seconds):
                if hello.account:
                    identify = friends.identify_with_invitations
                    found = await database.read(identify, hello.account, now())
                else:
                    found = await database.read(accounts.find, hello.name) is None
        except TimeoutError:
            pass
        except PipspeakError as error:
            found, ending = error.reason if error.reason in ENDINGS else None, error
        self._found[key] = time.monotonic(), found
        self._found.move_to_end(key)
        if len(self._found) > _MOST_REMEMBERED:
            self._found.popitem(last=False)
        if isinstance(found, str):
            raise ending

    def recognise(
        self, table: ServedTable, hello: Hello, new_token: str | None
    ) -> tuple[Hello, Member | None]:
        seating, me = table.room.seating, self._identity(hello)
        holder = holder_of(seating, new_token or hello.token)
        if me is None:
            # While the club cannot say, a seat's own token is enough.
            if holder and holder.account is not None and not hello.account:
                hello = hello._replace(token=None)
            is_free = hello.nameless or self._recall(_of_name(hello), None) is True
            return hello if is_free else hello._replace(name=_guest(hello.name, hello.lang)), None
        hello = hello._replace(name=me.name, nameless=False)
        if own := next((member for member in seating.members if member.account == me.id), None):
            if own is not holder and own.connected and hello.heard is not None:
                # An old device that comes back by itself must not take the seat from the new.
                raise PipspeakError("opened-elsewhere")
            return hello, None if own is holder else own
        is_anothers = holder is not None and holder.account is not None
        return hello._replace(token=None) if is_anothers else hello, None

    def describe(self, table: ServedTable, hello: Hello, who: Applicant) -> Applicant:
        if (me := self._identity(hello)) is None:
            return who
        here = table.room.seating.code
        inviters = frozenset(sender for code, sender in me.invitations if code == here)
        return applicant_of(me)._replace(
            inviters=inviters, pairing=who.pairing, was_removed=who.was_removed
        )

    def seat(self, table: ServedTable, hello: Hello, member: Member, *, opens: bool) -> None:
        seating, me = table.room.seating, self._identity(hello)
        if opens:
            member.name, seating.listed = hello.name, hello.listed
        if member.id == seating.master:
            seating.lang = hello.lang
        if me:
            member.blocks = me.blocks
            self._held_seats.note_arrival(seating.code, me.id)
        # A match that they began as a guest stays unrated, since its entrants are fixed.
        if me and member.account is None:
            _claim_name(seating, member, me.name, hello.lang)
            member.account, member.nameless = me.id, False
        if member.account is not None and hello.account:
            # If the club could not say, it will say so later should the token be a bad one.
            me = me or Identity(member.account, member.name, digest_of(hello.account))
            self._attend(table, member, me)

    def disconnect(self, table: ServedTable, member: Member) -> None:
        if seated := self._seated.pop((table.room.seating.code, member.id), None):
            seated[1].close()

    def filter_chat(self, table: ServedTable, who: int, news: News) -> News | None:
        seating = table.room.seating
        seated = isinstance(news, Chat | Welcome) and self._seated.get((seating.code, who))
        if not seated or not (blocks := seated[0].identity.blocks):
            return news
        blocked = {member.id for member in seating.members if member.account in blocks}
        if isinstance(news, Welcome):
            chat, known = (
                tuple(line for line in lines if line.who not in blocked)
                for lines in (news.chat, news.known_chat)
            )
            return news._replace(chat=chat, known_chat=known)
        return None if isinstance(news, Chat) and news.who in blocked else news

    def watch(self, table: ServedTable, effect: Effect) -> None:
        self._held_seats.tables[table.room.seating.code] = table
        self._reports.watch(table, effect)

    def forget(self, table: ServedTable) -> None:
        self._held_seats.tables.pop(table.room.seating.code, None)
        self._reports.forget(table)

    def _identity(self, hello: Hello) -> Identity | None:
        found = self._recall(_of_token(hello), "signed-out") if hello.account else None
        if isinstance(found, str):
            raise PipspeakError(found)
        return found if isinstance(found, Identity) else None

    def _recall(self, key: str, otherwise: _Finding) -> _Finding:
        when, found = self._found.get(key, (0, otherwise))
        return found if time.monotonic() < when + _FRESH_SECONDS else otherwise

    def _attend(self, table: ServedTable, member: Member, me: Identity) -> None:
        def hear(news: object) -> None:
            if isinstance(news, PipspeakError):
                table.put_out(member, Refused(news, final=True))

        self.disconnect(table, member)
        leaving = ExitStack()
        attendee = leaving.enter_context(self._presence.attend(me, hear, at_table=True))
        attendee.on_blocks = partial(table.note_blocks, member)
        self._seated[table.room.seating.code, member.id] = attendee, leaving


def _of_token(hello: Hello) -> str:
    return f"token {digest_of(hello.account or '')}"


def _of_name(hello: Hello) -> str:
    return f"name {name_key(hello.name)}"


def _guest(name: str, lang: str) -> str:
    return plain_name(words_for(lang).text("club-guest-name", name=name))


def _claim_name(seating: Seating, member: Member, name: str, lang: str) -> None:
    """From any guest who sat down under it before the account was made."""
    member.name = ""
    for other in seating.members:
        if other.account is None and name_key(other.name) == name_key(name):
            other.name = seating.unused(_guest(other.name, lang))
    member.name = seating.unused(name)

"""One shared table: who is connected, and what each of them is told."""

import asyncio
import time
from collections import deque

from pipspeak.engine import Move, PipspeakError, seen_by
from pipspeak.engine.player import Player
from pipspeak.net.guest import Guest, Peer
from pipspeak.net.limits import Allowance, Limits
from pipspeak.net.pacer import Pacer
from pipspeak.net.saved_table import Events, SavedTable
from pipspeak.net.seating import MASTER, Member
from pipspeak.net.thinkers import Thinkers
from pipspeak.protocol.news import Change, Chat, News, Notice, Refused, Step, Welcome
from pipspeak.protocol.roster import Person, Roster
from pipspeak.protocol.setup import Hello

_CHAT_KEPT = 20
_RECORDS_KEPT = 10


class Room:
    def __init__(
        self, saved: SavedTable, limits: Limits, thinkers: Thinkers, *, prunes: bool = False
    ) -> None:
        self.saved = saved
        self.seating = saved.seating
        self.guests: dict[int, Guest] = {}
        self.ready: set[int] = set()
        self.pacer = Pacer(self, thinkers)
        self.idle_since = time.monotonic()
        self._limits = limits
        self._prunes = prunes
        self._graces: dict[int, asyncio.TimerHandle] = {}
        self._chat: deque[Chat] = deque(maxlen=_CHAT_KEPT)
        # From the time, so that the numbers still rise after a restart.
        self._last_chat = time.time_ns() // 1_000_000

    def is_here(self, member: Member) -> bool:
        return member.id in self.guests or member.id in self._graces

    def roster(self) -> Roster:
        seating, setup, table = self.seating, self.seating.setup, self.saved.table
        people = tuple(
            Person(m.id, m.name, m.seat, self.is_here(m), m.id in self.ready, m.bot, m.wants_seat)
            for m in seating.members
        )
        players = list(table.players) if table else []
        for member in seating.members:
            if players and member.seat is not None:
                players[member.seat] = Player(member.name)
        terms = setup.pace, setup.clock, seating.locked, setup.seed is not None
        return Roster(setup.rules, setup.seats, people, MASTER, tuple(players), *terms)

    def admit(self, hello: Hello, peer: Peer, token: str | None = None) -> Guest:
        """`token` is one that has been issued, and that the guest has yet to be told."""
        member = self.seating.holder(hello.token)
        if member is None:
            member = self._enrol(hello)
            token = member.new_token()
        was_here, had_bot = self.is_here(member), member.bot
        if old := self.guests.get(member.id):
            self.dismiss(member, PipspeakError("opened-elsewhere"))
        if grace := self._graces.pop(member.id, None):
            grace.cancel()
        member.bot = member.left = False
        if member.seat is None:
            self.seat_newcomers(member)
        self.saved.save()
        limits, was_empty = self._limits, not self.guests
        chat = old.chat if old else Allowance(limits.chat)
        guest = Guest(member, peer, hello.paces, chat, Allowance(limits.table_changes))
        self.guests[member.id] = guest
        self.welcome(guest, token, hello.heard)
        if not was_here or had_bot:
            change = Change.ARRIVED if token else Change.BACK if was_here else Change.RETURNED
            self.announce(change, member, but=member)
        table = self.saved.table
        if was_empty or (not was_here and table and table.match.turn == member.seat):
            self.pacer.restart()
        self.pacer.review()
        self._check_saving()
        return guest

    def _enrol(self, hello: Hello) -> Member:
        seating = self.seating
        if seating.bars(hello.token):
            raise PipspeakError("removed")
        if seating.locked:
            raise PipspeakError("table-locked")
        seat = None if hello.watch or self.saved.table else seating.free_seat()
        watchers = [member for member in seating.members if member.seat is None]
        if seat is None and len(watchers) >= self._limits.spectators:
            if not (gone := [member for member in watchers if not self.is_here(member)]):
                raise PipspeakError("table-full", most=self._limits.spectators)
            seating.members.remove(gone[0])
        member = seating.add(hello.name, seat, wants_seat=not hello.watch)
        member.heard, member.heard_chat = self.saved.at, self._last_chat
        return member

    def seat_newcomers(self, *members: Member) -> None:
        """While no match has begun, a free seat goes to whoever wanted one."""
        if self.saved.table is None:
            self._seat(*members)

    def _seat(self, *members: Member) -> None:
        for member in members:
            if member.seat is None and member.wants_seat:
                member.seat = self.seating.free_seat()

    def welcome(
        self, guest: Guest, token: str | None = None, heard: tuple[int, ...] | None = None
    ) -> None:
        member, saved = guest.member, self.saved
        at, chat_at = heard or (member.heard, member.heard_chat)
        known, missed = (
            tuple(seen_by(event, member.seat) for event in events) for events in saved.since(at)
        )
        view = saved.table.match.view(member.seat) if saved.table else None
        chat = tuple(c for c in self._chat if c.number > chat_at and c.who != member.id)
        who = member.id, self.seating.code, token, self.roster()
        guest.skipping = False
        guest.peer.tell(Welcome(*who, saved.at, view, known, missed, chat, self._last_chat))

    def note_alive(self, guest: Guest) -> None:
        """A sign of life shows that all sent so far has arrived."""
        if self.guests.get(guest.member.id) is guest:
            guest.member.heard, guest.member.heard_chat = self.saved.at, self._last_chat

    def drop(self, guest: Guest, *, on_purpose: bool = False) -> None:
        member = guest.member
        if self.guests.get(member.id) is not guest:
            return
        del self.guests[member.id]
        self.idle_since = time.monotonic()
        if on_purpose:
            member.left = True
            self._gone(member, Change.LEFT)
        else:
            self._graces[member.id] = asyncio.get_running_loop().call_later(
                self._limits.grace_seconds, self._gone, member, Change.DROPPED
            )
        self.pacer.review()

    def _gone(self, member: Member, change: Change) -> None:
        self._graces.pop(member.id, None)
        self.ready.discard(member.id)
        if member.left and member.id != MASTER and self.saved.table is None:
            self.seating.members.remove(member)
        self.announce(change, member)
        self.fill_lobby()

    def fill_lobby(self) -> None:
        for guest in list(self.guests.values()):
            if guest.member.seat is None:
                self.seat_newcomers(guest.member)
                if guest.member.seat is not None:
                    self.announce(Change.GIVEN, guest.member)

    def dismiss(self, member: Member, error: PipspeakError) -> None:
        if grace := self._graces.pop(member.id, None):
            grace.cancel()
        if guest := self.guests.pop(member.id, None):
            guest.peer.tell(Refused(error, final=True))

    def announce(
        self, change: Change, about: Member | None = None, *, but: Member | None = None
    ) -> None:
        if change not in (Change.READY, Change.DEALING, Change.TIMED_OUT):
            self.saved.save()
        who = (about.id, about.name) if about else (0, "")
        self._tell_all(Notice(change, self.roster(), *who), but)
        self.pacer.review()

    def warn(self, member: Member, seconds: int) -> None:
        if guest := self.guests.get(member.id):
            guest.peer.tell(Notice(Change.WARNED, self.roster(), member.id, member.name, seconds))

    def chat(self, member: Member, text: str) -> None:
        self._last_chat += 1
        self._chat.append(Chat(self._last_chat, member.id, member.name, text))
        self._tell_all(self._chat[-1])

    def deal(self) -> None:
        if not self.saved.unfinished:
            self._begin_match()
        self.ready.clear()
        self.announce(Change.DEALING)
        self._tell_step(self.saved.deal())

    def _begin_match(self) -> None:
        for member in self.seating.members:
            if member.left:
                # The master always keeps a seat, which a bot holds meanwhile.
                member.bot = member.id == MASTER
                member.seat = member.seat if member.bot else None
        self._seat(*(guest.member for guest in self.guests.values()))
        for guest in self.guests.values():
            guest.skipping = False
        self.saved.begin_match()
        if self._prunes:
            self.saved.prune(_RECORDS_KEPT)

    def play(self, seat: int, move: Move) -> None:
        self._tell_step(self.saved.move(seat, move))

    def _tell_step(self, events: Events) -> None:
        table, at = self.saved.table, self.saved.at
        assert table is not None
        self._check_saving()
        for guest in list(self.guests.values()):
            guest.peer.tell(Step(at, *table.update_for(guest.member.seat, events)))
        self.pacer.restart()

    def _check_saving(self) -> None:
        for guest in self.guests.values() if self.saved.failure else ():
            if not guest.told_not_saving:
                guest.told_not_saving = True
                guest.peer.tell(Notice(Change.NOT_SAVING, self.roster()))

    def _tell_all(self, news: News, but: Member | None = None) -> None:
        for guest in list(self.guests.values()):
            if guest.member is not but:
                guest.peer.tell(news)

    def close(self, news: News) -> None:
        self.pacer.stop()
        for grace in self._graces.values():
            grace.cancel()
        for guest in self.guests.values():
            self.note_alive(guest)
        if self.guests:
            self.saved.save()
        self._tell_all(news)
        self.guests.clear()
        self.saved.close()

"""Gathers a room's effects, and decides what each member is told."""

from collections.abc import Callable, Iterable

from pipspeak.engine import Event, seen_by
from pipspeak.protocol.abilities import RECORD
from pipspeak.protocol.news import Change, Chat, News, Notice, Step, Welcome
from pipspeak.protocol.roster import Roster
from pipspeak.table.backlog import Backlog
from pipspeak.table.effects import Effect, SaveChat, SaveSeating, Tell
from pipspeak.table.finished import FinishedMatch
from pipspeak.table.seating import Member, Seating
from pipspeak.table.seeded_match import Events, SeededMatch

_UNSAVED = (Change.READY, Change.DEALING, Change.TIMED_OUT)


class Announcer:
    def __init__(self, seating: Seating, backlog: Backlog, roster: Callable[[], Roster]) -> None:
        self.effects: list[Effect] = []
        self._seating = seating
        self._backlog = backlog
        self._roster = roster

    def tell(self, member: Member, news: News) -> None:
        if member.connected:
            self.effects.append(Tell(member.id, news))

    def announce(
        self,
        change: Change,
        about: Member | None = None,
        *,
        but: Member | None = None,
        seconds: int = 0,
    ) -> None:
        if change not in _UNSAVED:
            self.effects.append(SaveSeating())
        who = (about.id, about.name) if about else (0, "")
        notice = Notice(change, self._roster(), *who, seconds)
        for member in self._seating.connected:
            if member is not but:
                self.tell(member, notice)

    def step(self, match: SeededMatch, events: Events) -> None:
        for member in self._seating.connected:
            view = match.state.view(member.seat)
            self.tell(member, Step(self._backlog.at, view, _seen(events, member.seat)))

    def chat(self, line: Chat) -> None:
        self.effects.append(SaveChat(line))
        for member in self._seating.connected:
            self.tell(member, _chat_for(member, line))

    def record(self, member: Member, finished: FinishedMatch) -> None:
        played = member.last_seat is not None and member.connected and RECORD in member.can
        if played and (record := finished.record_for(member.last_seat)):
            self.tell(member, record)

    def welcome(self, member: Member, match: SeededMatch | None, token: str | None = None) -> None:
        backlog, seat = self._backlog, member.seat
        view = match.state.view(seat) if match and match.state.round else None
        known, missed = backlog.log.split(backlog.at - member.heard) if view else ([], [])
        lines = [_chat_for(member, line) for line in backlog.chat if line.number > member.chat_from]
        welcome = Welcome(
            member.id,
            self._seating.code,
            token,
            self._roster(),
            backlog.at,
            view,
            _seen(known, seat),
            _seen(missed, seat),
            chat=tuple(line for line in lines if line.number > member.heard_chat),
            last_chat=backlog.last_chat,
            known_chat=tuple(line for line in lines if line.number <= member.heard_chat),
            chat_key=member.chat_key,
        )
        member.skipping = False
        self.tell(member, welcome)

    def missed_ending(self, member: Member, finished: FinishedMatch) -> None:
        """For one who was away when their match ended, once the table has left it behind."""
        seat = member.last_seat
        if seat is None or member.heard >= finished.at:
            return
        known, missed = finished.log.split(finished.at - member.heard)
        who = member.id, self._seating.code, None, finished.roster(self._seating)
        game = finished.match.state.view(seat), _seen(known, seat), _seen(missed, seat)
        rest = Welcome(*who, finished.at, *game, last_chat=member.heard_chat, past=True)
        self.tell(member, rest._replace(chat_key=member.chat_key))


def _seen(events: Iterable[Event], seat: int | None) -> Events:
    return tuple(seen_by(event, seat) for event in events)


def _chat_for(member: Member, line: Chat) -> Chat:
    return line if line.who == member.id else line._replace(key="")

"""One table, with no I/O and no clock. Each input takes the time, and gives back effects."""

from collections.abc import Callable
from math import ceil

from pipspeak.engine import Move, PipspeakError, seen_by
from pipspeak.protocol.news import Change, News, Notice, Refused, Step, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.roster import Roster
from pipspeak.protocol.setup import Hello
from pipspeak.records.lines import Header
from pipspeak.table.backlog import Backlog
from pipspeak.table.changes import change_seating, may_order
from pipspeak.table.effects import Append, Effect, NewRecord, SaveSeating, Tell, Think
from pipspeak.table.limits import Allowance, Rate, RoomLimits
from pipspeak.table.pacer import STAND_IN, Due, Pacer, end_skip, level_to_move
from pipspeak.table.seating import MASTER, Member, Seating
from pipspeak.table.seeded_match import Events, SeededMatch

_UNSAVED = (Change.READY, Change.DEALING, Change.TIMED_OUT)


class Room:
    def __init__(
        self,
        seating: Seating,
        match: SeededMatch | None,
        backlog: Backlog,
        limits: RoomLimits,
        next_header: Callable[[], Header],
    ) -> None:
        """`match` is None in the lobby. `next_header` brings the date and the seed from outside."""
        self.seating = seating
        self.match = match
        self._backlog = backlog
        self._limits = limits
        self._next_header = next_header
        self._pacer = Pacer(seating, limits.speech_seconds)
        self._effects: list[Effect] = []

    @property
    def at(self) -> int:
        return self._backlog.at

    @property
    def unfinished(self) -> bool:
        return self.match is not None and not self.match.state.winners

    @property
    def due(self) -> float | None:
        """When `advance` next has work, which may be in the past. Any input can change it."""
        return None if (due := self._next()) is None else due.time

    def roster(self) -> Roster:
        return self.seating.roster(self.match.header.players if self.match else ())

    def enrol(self, hello: Hello) -> Member:
        """Makes a newcomer a member, to be admitted next."""
        seating, most = self.seating, self._limits.spectators
        if seating.locked:
            raise PipspeakError("table-locked")
        seat = None if hello.watch or self.match else seating.free_seat()
        watchers = [member for member in seating.members if member.seat is None]
        if seat is None and len(watchers) >= most:
            if not (gone := [member for member in watchers if not member.here]):
                raise PipspeakError("table-full", most=most)
            seating.members.remove(gone[0])
        member = seating.add(hello.name, seat, wants_seat=not hello.watch)
        self.note_alive(member)
        return member

    def admit(
        self, member: Member, hello: Hello, now: float, new_token: str | None = None
    ) -> list[Effect]:
        was_here, had_bot = member.here, member.bot
        was_empty = all(other is member for other in self.seating.connected)
        member.connected, member.gone_at = True, None
        member.bot = member.left = False
        member.paces, member.spoken = hello.paces, -1
        if self.match is None:
            self.seating.offer_seat(member)
        self._effects.append(SaveSeating())
        self._welcome(member, new_token, hello.heard)
        if not was_here or had_bot:
            change = Change.ARRIVED if new_token else Change.BACK if was_here else Change.RETURNED
            self._announce(change, member, but=member)
        if was_empty or (not was_here and self._has_turn(member)):
            self._pacer.restart(now)
        return self._finish(now)

    def begin(self, now: float) -> list[Effect]:
        """Deals, if the match that the room was given has had no deal."""
        if self.match and not self.match.state.round:
            self._deal(now)
        return self._finish(now)

    def note_alive(self, member: Member) -> None:
        """A sign of life shows that all sent so far has arrived."""
        member.heard, member.heard_chat = self.at, self._backlog.last_chat

    def drop(self, member: Member, now: float) -> list[Effect]:
        """Their connection broke."""
        if member.connected:
            member.connected = member.skipping = False
            member.gone_at = now + self._limits.grace_seconds
        return self._finish(now)

    def obey(self, member: Member, order: Order, now: float) -> list[Effect]:
        """An order that is refused changes nothing."""
        try:
            if member.connected:
                self._obey(member, order, now)
        except PipspeakError as error:
            self._tell(member, Refused(error))
        return self._finish(now)

    def take_thought(self, at: int, move: Move | None) -> None:
        """The answer to a `Think`, or None if it failed. `advance` plays it when it is due."""
        if self.match and at == self.at and self._pacer.thinking:
            self._pacer.thought = move or self.match.bot_turn(STAND_IN).choose()

    def advance(self, now: float) -> list[Effect]:
        """At most one deal or move, so that orders are answered between them."""
        if (due := self._next()) and due.time <= now:
            self._act(due, now)
            # A slow bot thinks during its pause.
            if (due := self._next()) and due.what == "think":
                self._act(due, now)
        return self._finish(now)

    def _finish(self, now: float) -> list[Effect]:
        self._pacer.note_quiet(self.at, now)
        effects, self._effects = self._effects, []
        return effects

    def _next(self) -> Due | None:
        dues = [Due(m.gone_at, "gone", m) for m in self.seating.members if m.gone_at is not None]
        if self.match and (due := self._pacer.next(self.match)):
            dues.append(due)
        return min(dues, key=lambda due: due.time, default=None)

    def _act(self, due: Due, now: float) -> None:
        pacer, match, member = self._pacer, self.match, due.member
        if member and due.what == "gone":
            self._see_off(member, Change.DROPPED)
        elif member and due.what == "warn":
            pacer.warned, seconds = True, ceil(pacer.warning_seconds)
            self._tell(
                member, Notice(Change.WARNED, self.roster(), member.id, member.name, seconds)
            )
        elif due.what == "time-out":
            pacer.timed_out = True
            self._announce(Change.TIMED_OUT, member)
        elif due.what == "deal":
            self._deal(now)
        else:
            assert match is not None
            turn = match.bot_turn(level_to_move(match))
            if due.what == "think":
                pacer.thinking = True
                self._effects.append(Think(self.at, turn))
            else:
                self._play(turn.view.seat, pacer.thought or turn.choose(), now)

    def _obey(self, member: Member, order: Order, now: float) -> None:
        if order.ask in (Ask.MOVE, Ask.READY) and order.at != self.at:
            raise PipspeakError("stale")
        match order.ask:
            case Ask.MOVE:
                self._play(None if member.bot else member.seat, order.move, now)
            case Ask.READY:
                self._ready(member, now)
            case Ask.HEARD:
                member.spoken = max(member.spoken, order.at)
            case Ask.SKIP:
                if self.match and not member.skipping:
                    member.skipping = True
                    member.skips_to_result = member.seat in self.match.state.out
                    end_skip(member, self.match.state)
            case Ask.LISTEN:
                member.skipping = False
            case Ask.CHAT:
                _spend(member, self._limits.chat, "chat-too-fast", now)
                self._tell_all(self._backlog.add_chat(member.id, member.name, order.text))
            case Ask.LEAVE:
                member.left = True
                self._see_off(member, Change.LEFT)
            case _:
                self._change(member, order, now)

    def _ready(self, member: Member, now: float) -> None:
        if self.match is None:
            if self.roster().leader != member.person():
                raise PipspeakError("not-allowed")
            self._deal(now)
            return
        state = self.match.state
        if state.turn is not None or member.seat is None or member.ready:
            raise PipspeakError("stale")
        member.ready = True
        if all(person.ready for person in self.roster().dealers(state.view(None))):
            self._deal(now)
        else:
            self._announce(Change.READY, member)

    def _change(self, member: Member, order: Order, now: float) -> None:
        if not may_order(self.roster(), member, order):
            raise PipspeakError("not-allowed")
        _spend(member, self._limits.table_changes, "too-fast", now)
        change, about = change_seating(self.seating, member, order)
        self._announce(change, about, but=about if change is Change.GIVEN else None)
        if about and change is Change.GIVEN:
            self.note_alive(about)
            self._welcome(about)
        elif about and change is Change.REMOVED:
            self._tell(about, Refused(PipspeakError("removed"), final=True))
            about.connected = False
        elif change is Change.CLOCK or (about and self._has_turn(about)):
            self._pacer.restart(now)
        self._fill_lobby()

    def _has_turn(self, member: Member) -> bool:
        return bool(self.match and member.seat is not None and self.match.state.turn == member.seat)

    def _see_off(self, member: Member, change: Change) -> None:
        member.connected = member.ready = member.skipping = False
        member.gone_at = None
        if member.left and member.id != MASTER and self.match is None:
            self.seating.members.remove(member)
        self._announce(change, member)
        self._fill_lobby()

    def _fill_lobby(self) -> None:
        """While no match has begun, a free seat goes to whoever wanted one."""
        for member in () if self.match else self.seating.connected:
            if self.seating.offer_seat(member):
                self._announce(Change.GIVEN, member)

    def _deal(self, now: float) -> None:
        if self.match is None or self.match.state.winners:
            self.seating.reseat()
            self.match = SeededMatch(self._next_header())
            self._effects += NewRecord(self.match.header, self.at), SaveSeating()
        for member in self.seating.members:
            member.ready = False
        entry, events = self.match.deal()
        self._effects.append(Append(entry))
        self._announce(Change.DEALING)
        self._tell_step(self.match, events, now)

    def _play(self, seat: int | None, move: Move | None, now: float) -> None:
        if self.match is None or seat is None or move is None:
            raise PipspeakError("not-allowed")
        entry, events = self.match.move(seat, move)
        self._effects.append(Append(entry))
        self._tell_step(self.match, events, now)

    def _tell_step(self, match: SeededMatch, events: Events, now: float) -> None:
        self._backlog.add(events)
        self._pacer.follow(match.state, now)
        for member in self.seating.connected:
            seen = tuple(seen_by(event, member.seat) for event in events)
            self._tell(member, Step(self.at, match.state.view(member.seat), seen))

    def _welcome(
        self, member: Member, token: str | None = None, heard: tuple[int, ...] | None = None
    ) -> None:
        backlog, match = self._backlog, self.match
        at, chat_at = heard or (member.heard, member.heard_chat)
        known, missed = (
            tuple(seen_by(event, member.seat) for event in events)
            for events in backlog.split_at(at)
        )
        view = match.state.view(member.seat) if match and match.state.round else None
        chat = tuple(c for c in backlog.chat if c.number > chat_at and c.who != member.id)
        who = member.id, self.seating.code, token, self.roster()
        member.skipping = False
        self._tell(member, Welcome(*who, self.at, view, known, missed, chat, backlog.last_chat))

    def _announce(
        self, change: Change, about: Member | None = None, *, but: Member | None = None
    ) -> None:
        if change not in _UNSAVED:
            self._effects.append(SaveSeating())
        who = (about.id, about.name) if about else (0, "")
        self._tell_all(Notice(change, self.roster(), *who), but)

    def _tell_all(self, news: News, but: Member | None = None) -> None:
        for member in self.seating.members:
            if member is not but:
                self._tell(member, news)

    def _tell(self, member: Member, news: News) -> None:
        if member.connected:
            self._effects.append(Tell(member.id, news))


def _spend(member: Member, rate: Rate, refusal: str, now: float) -> None:
    if not member.allowances.setdefault(refusal, Allowance(rate)).take(now):
        raise PipspeakError(refusal)

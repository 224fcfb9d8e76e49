"""One table, with no I/O and no clock. Each input takes the time, and gives back effects."""

from collections.abc import Callable
from math import ceil
from typing import TYPE_CHECKING

from pipspeak.engine import Match, Move, PipspeakError
from pipspeak.protocol.abilities import can_play
from pipspeak.protocol.news import Change, Notice, Refused
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.roster import Roster
from pipspeak.protocol.setup import Hello
from pipspeak.records.lines import Entry, Header
from pipspeak.table.announcer import Announcer
from pipspeak.table.backlog import Backlog
from pipspeak.table.changes import NEED_THE_LOBBY, change_seating, check_order
from pipspeak.table.claims import Claims, rivals_of
from pipspeak.table.effects import Append, Effect, NewRecord, SaveSeating, Think
from pipspeak.table.ending import Ending
from pipspeak.table.finished import FinishedMatch
from pipspeak.table.limits import Allowance, Rate, RoomLimits
from pipspeak.table.pacer import STAND_IN, Due, Pacer, end_skip, level_to_move
from pipspeak.table.seating import Member, Seating
from pipspeak.table.seeded_match import BotTurn, Events, SeededMatch

if TYPE_CHECKING:
    from pipspeak.table.entrants import Entrants


class Room:
    def __init__(
        self,
        seating: Seating,
        match: SeededMatch | None,
        backlog: Backlog,
        limits: RoomLimits,
        next_header: Callable[[], Header],
        finished: FinishedMatch | None = None,
    ) -> None:
        """`match` is None in the lobby. `next_header` brings the date and the seed from outside."""
        self.seating = seating
        self.match = match
        self._backlog = backlog
        self._limits = limits
        self._next_header = next_header
        self._pacer = Pacer(seating, limits)
        self._claims = Claims(seating, limits.claim_seconds)
        self.news = Announcer(seating, backlog, self.roster)
        self._ending = Ending(seating, backlog, self.news, finished)

    @property
    def finished(self) -> FinishedMatch | None:
        return self._ending.finished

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
        if self.match is None:
            return self.seating.roster(())
        roster = self.seating.roster(self.match.header.players, over=not self.unfinished)
        waited = self._claims.waiting(self.match.state) if self._claims.is_open else []
        return roster._replace(may_claim=tuple(m.seat for m in waited if m.seat is not None))

    def admit(
        self,
        member: Member,
        hello: Hello,
        now: float,
        new_token: str | None = None,
        *,
        returns: bool = False,
    ) -> list[Effect]:
        """One who `returns` is no newcomer, though they have a new token."""
        was_here, news = member.here, self.news
        member.connect(hello)
        if hello.heard:
            member.heard, member.heard_chat = self._within_reach(*hello.heard)
        elif not hello.watch and not was_here:
            # They watched before, and have now come to play.
            member.wants_seat = True
        if self.match is None:
            self.seating.offer_seat(member)
        news.effects.append(SaveSeating())
        if self.finished and self.finished.match is not self.match and (returns or not new_token):
            news.missed_ending(member, self.finished)
        news.welcome(member, self.match, new_token)
        if self.finished and (hello.heard is None or member.heard <= self.finished.at):
            news.record(member, self.finished)
        if not was_here:
            change = Change.ARRIVED if new_token and not returns else Change.RETURNED
            news.announce(change, member, but=member)
        if member.id == self.seating.absent_master:
            self.seating.master, self.seating.absent_master = member.id, 0
            news.announce(Change.MASTER, member)
        self.fill_lobby()
        return self.finish(now)

    def begin(self, now: float) -> list[Effect]:
        """Deals, if the match that the room was given has had no deal."""
        if self.match and not self.match.state.round:
            self._deal(now)
        elif self.match and self.seating.shared:
            self._ending.take_up(self.match)
        return self.finish(now)

    def abandon(self) -> bool:
        """Before the table is deleted. True if that ends a match."""
        return self.match is not None and self.unfinished and self._ending.abandon(self.match)

    def note_alive(self, member: Member) -> None:
        """Takes all that has been sent so far as heard."""
        member.heard, member.heard_chat = self.at, self._backlog.last_chat

    def note_heard(self, member: Member, at: int, chat: int = 0) -> None:
        """Notes the position and the chat line that a client says it has reached."""
        at, chat = self._within_reach(at, chat)
        member.heard, member.heard_chat = max(member.heard, at), max(member.heard_chat, chat)

    def drop(self, member: Member, now: float) -> list[Effect]:
        """Notes a broken connection, which is announced only if it outlasts the grace time."""
        if member.connected:
            member.connected = member.skipping = False
            member.gone_at = now + self._limits.grace_seconds
            # They may not be back, and a new match would wait for them.
            member.ready &= self.unfinished
        return self.finish(now)

    def obey(self, member: Member, order: Order, now: float) -> list[Effect]:
        """An order that is refused changes nothing."""
        try:
            if member.connected:
                self._obey(member, order, now)
        except PipspeakError as error:
            self.news.tell(member, Refused(error))
        return self.finish(now)

    def take_thought(self, at: int, move: Move | None) -> None:
        """The answer to a `Think`, or None if it failed. `advance` plays it when it is due."""
        if self.match and at == self.at and self._pacer.thinking:
            self._pacer.thought = move or self._choose(self.match.bot_turn(STAND_IN))

    def advance(self, now: float) -> list[Effect]:
        """At most one deal or move, so that orders are answered between them."""
        if (due := self._next()) and due.time <= now:
            self._act(due, now)
            # A slow bot thinks during its pause.
            if (due := self._next()) and due.what == "think":
                self._act(due, now)
        return self.finish(now)

    def _within_reach(self, at: int, chat: int) -> tuple[int, int]:
        return max(0, min(at, self.at)), max(0, min(chat, self._backlog.last_chat))

    def finish(self, now: float) -> list[Effect]:
        """After every input. Gives what it has led to."""
        self._pacer.note_company(self.at, now)
        if entrants := self.seating.entrants:
            self._follow_absences(entrants, now)
        effects, self.news.effects = self.news.effects, []
        return effects

    def _follow_absences(self, entrants: "Entrants", now: float) -> None:
        present = self.seating.present_seats
        if self._claims.is_waiting or not entrants.are_all_in(present):
            if self.match and self.unfinished:
                entrants.note_present(present, self.match.state.out)
            self._tell_of_claim(self._claims.follow(self._state, now), ceil(self._claims.seconds))

    @property
    def _state(self) -> Match | None:
        return self.match.state if self.match else None

    def _tell_of_claim(self, members: list[Member], seconds: int) -> None:
        for member in members:
            self.news.tell(member, Notice(Change.CLAIM, self.roster(), seconds=seconds))

    def _next(self) -> Due | None:
        dues = [Due(m.gone_at, "gone", m) for m in self.seating.members if m.gone_at is not None]
        if due := self._pacer.next_master(self._limits.master_seconds):
            dues.append(due)
        if self.match and (due := self._pacer.next(self.match)):
            dues.append(due)
        if due := self._claims.due:
            dues.append(due)
        return min(dues, key=lambda due: due.time, default=None)

    def _act(self, due: Due, now: float) -> None:
        pacer, match, member, news = self._pacer, self.match, due.member, self.news
        if member and due.what == "gone":
            self.see_off(member, on_purpose=False)
        elif member and due.what == "master":
            self._pass_role(member, ceil(self._limits.master_seconds))
            self.fill_lobby()
        elif member and due.what == "warn":
            pacer.warned, seconds = True, ceil(pacer.warning_seconds)
            news.tell(member, Notice(Change.WARNED, self.roster(), member.id, member.name, seconds))
        elif due.what == "claim":
            self._claims.is_open = True
            self._tell_of_claim(self._claims.waiting(self._state), 0)
        elif due.what == "time-out":
            pacer.timed_out = True
            news.announce(Change.TIMED_OUT, member)
        elif due.what == "deal":
            self._deal(now)
        else:
            assert match is not None
            turn = match.bot_turn(level_to_move(match))
            if due.what == "think":
                pacer.thinking = True
                news.effects.append(Think(self.at, turn))
            else:
                self._play(turn.view.seat, pacer.thought or self._choose(turn), now, by_bot=True)

    def _choose(self, turn: BotTurn) -> Move:
        """A seeded bot that fails would fail for ever, so the next try plays its first move."""
        self._pacer.thought = turn.view.moves[0]
        return turn.choose()

    def _obey(self, member: Member, order: Order, now: float) -> None:
        if order.ask in (Ask.MOVE, Ask.READY, Ask.HEARD):
            self.note_heard(member, order.at)
        if order.ask in (Ask.MOVE, Ask.READY) and order.at != self.at:
            raise PipspeakError("stale")
        match order.ask:
            case Ask.MOVE:
                self._play(None if member.bot else member.seat, order.move, now)
                self.seating.moves += 1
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
                self._chat(member, order, now)
            case Ask.CLAIM:
                self._claim(member, now)
            case Ask.LEAVE:
                self.see_off(member, on_purpose=True)
            case _:
                self._change(member, order, now)

    def _chat(self, member: Member, order: Order, now: float) -> None:
        if not order.key or order.key != member.chat_key:
            _spend(member, self._limits.chat, "chat-too-fast", now)
            member.chat_key = order.key
            self.news.chat(self._backlog.add_chat(member.id, member.name, order.text, order.key))

    def _claim(self, member: Member, now: float) -> None:
        if self.match is None or member.seat is None or member.seat not in self.roster().may_claim:
            raise PipspeakError("not-allowed")
        self._ending.decide(self.match, rivals_of(member.seat, self.match.state))
        self._tell_step(self.match, now)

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
        is_early = state.winners and now < self._pacer.next_match_from()
        if all(person.ready for person in self.roster().dealers(state.view(None))) and not is_early:
            self._deal(now)
        else:
            self.news.announce(Change.READY, member)

    def _change(self, member: Member, order: Order, now: float) -> None:
        seating, news = self.seating, self.news
        check_order(seating, self.roster(), member, order)
        _spend(member, self._limits.table_changes, "too-fast", now)
        if order.ask in NEED_THE_LOBBY:
            self.enter_lobby()
        master, clock = seating.master, seating.setup.clock
        change, about = change_seating(seating, member, order)
        turned_away = self._turn_away_old_clients() if change is Change.SETUP else []
        if about and self.match and change in (Change.GIVEN, Change.HANDED_OVER):
            news.announce(change, about, but=about)
            for each in (about, member) if change is Change.HANDED_OVER else (about,):
                self.note_alive(each)
                news.welcome(each, self.match)
        elif self.match or change is not Change.WAITING or seating.unheld_seats <= 0:
            news.announce(change, about)
        for each in turned_away:
            self.see_off(each, on_purpose=True)
        if seating.master != master and change is not Change.MASTER:
            news.announce(Change.MASTER, about)
        if about and change is Change.REMOVED:
            news.tell(about, Refused(PipspeakError("removed"), final=True))
            about.connected = False
        if seating.setup.clock != clock or (change is Change.GIVEN and self._has_turn(about)):
            self._pacer.restart(now)
        elif self._has_turn(about):
            self._pacer.restart_pause(now)
        self.fill_lobby()

    def _turn_away_old_clients(self) -> list[Member]:
        """Refuses each client that lacks the new game, before it is sent a rule it cannot read."""
        rules = self.seating.setup.rules
        unable = [member for member in self.seating.connected if not can_play(member.can, rules)]
        for member in unable:
            self.news.tell(member, Refused(PipspeakError("game-too-new"), final=True))
            member.connected = False
        return unable

    def _has_turn(self, member: Member | None) -> bool:
        seat = member.seat if member else None
        return self.match is not None and seat is not None and self.match.state.turn == seat

    def see_off(self, member: Member, *, on_purpose: bool) -> None:
        seating = self.seating
        member.connected = member.ready = member.skipping = False
        member.gone_at, member.left = None, member.left or on_purpose
        if self.match is None:
            seating.forget_those_who_left()
        self.news.announce(Change.LEFT if on_purpose else Change.DROPPED, member)
        # Strangers should not have to wait for a master who has gone.
        hands_on = on_purpose and seating.listed and member.id == seating.master
        if hands_on and not self.unfinished and (heir := seating.heir()):
            self._pass_role(heir)
        self.fill_lobby()

    def _pass_role(self, heir: Member, seconds: int = 0) -> None:
        seating = self.seating
        seating.absent_master, seating.master = seating.absent_master or seating.master, heir.id
        if self.match is None:
            seating.forget_those_who_left()
        self.news.announce(Change.MASTER, heir, seconds=seconds)

    def enter_lobby(self, but: Member | None = None) -> None:
        """Clears a finished match away. One who is arriving must hear their welcome first."""
        if self.match:
            self.match = None
            self.seating.enter_lobby()
            self.news.announce(Change.LOBBY, but=but)

    def fill_lobby(self) -> None:
        """While no match has begun, a free seat goes to whoever wanted one."""
        if self.match is None:
            self.seating.forget_those_who_left()
            for member in self.seating.connected:
                if self.seating.offer_seat(member):
                    self.news.announce(Change.GIVEN, member)

    def _deal(self, now: float) -> None:
        if self.match is None or self.match.state.winners:
            self.seating.reseat()
            self.match = SeededMatch(self._next_header())
            self.seating.enter(f"{self.at} {self.match.header.started}")
            self.news.effects += NewRecord(self.match.header, self.at), SaveSeating()
        for member in self.seating.members:
            member.ready = False
        entry, events = self.match.deal()
        self.news.effects.append(Append(entry))
        self.news.announce(Change.DEALING)
        self._follow(self.match, entry, events, now)

    def _play(
        self, seat: int | None, move: Move | None, now: float, *, by_bot: bool = False
    ) -> None:
        if self.match is None or seat is None or move is None:
            raise PipspeakError("not-allowed")
        entry, events = self.match.move(seat, move)
        if entrants := self.seating.entrants:
            holder = self.seating.at(seat)
            replaced = holder is None or holder.bot
            if entrants.note_move(seat, by_bot=by_bot, replaced=replaced):
                self.news.effects.append(SaveSeating())
        self.news.effects.append(Append(entry))
        self._follow(self.match, entry, events, now)

    def _follow(self, match: SeededMatch, entry: Entry, events: Events, now: float) -> None:
        self._backlog.add(events, entry)
        if match.state.winners and self.seating.shared:
            self._ending.decide(match)
        self._tell_step(match, now)

    def _tell_step(self, match: SeededMatch, now: float) -> None:
        events = self._backlog.log.last
        self._pacer.follow(match.state, events, now)
        self.news.step(match, events)
        if match.state.winners:
            self._ending.count()


def _spend(member: Member, rate: Rate, refusal: str, now: float) -> None:
    if not member.allowances.setdefault(refusal, Allowance(rate)).take(now):
        raise PipspeakError(refusal)

"""One match at a table: its steps come in, and moves, deals and skips go out."""

from collections.abc import Sequence
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from pipspeak.bots.knowledge import is_dead
from pipspeak.controls.commands import BROWSING, MOVING, Command
from pipspeak.controls.commentary import Commentary, is_anothers
from pipspeak.engine import Dealt, Event, Move, View
from pipspeak.engine.kinds import UNAIDED, MatchKind
from pipspeak.narration.games import wording
from pipspeak.narration.message import Cue, Message
from pipspeak.protocol.orders import Ask, Order
from pipspeak.session.effects import OwnMatch
from pipspeak.session.screens.listening import MEASURING_ROW, take_offer
from pipspeak.session.screens.play import PlayScreen
from pipspeak.session.screens.tally import tell_tally
from pipspeak.session.session import Board, Screen, Session
from pipspeak.session.table.coach import Coach
from pipspeak.session.table.seat import Seat

if TYPE_CHECKING:
    from pipspeak.session.table.unaided import Unaided

# An Enter this soon after a round's end, or after a deal, was not meant.
BOUNCE_AFTER_ROUND = 0.7
BOUNCE_AFTER_DEAL = 0.3
_BIG_TABLE = 6


class MatchScreen(Screen):
    def __init__(self, session: Session, seat: Seat, view: View) -> None:
        super().__init__(session)
        self._seat = seat
        commentary = Commentary(self.preferences, seat.roster, view, not seat.shared, seat.own.kind)
        self.play = PlayScreen(session, commentary, self._move)
        self._coach = Coach(session, self.play, seat)
        self.unaided: Unaided | None = None
        if seat.own.kind in UNAIDED:
            from pipspeak.session.table.unaided import unaided_match

            self.unaided = unaided_match(session, seat)
        self._skipped: list[Event] | None = None
        self._unspoken: tuple[Event, ...] = ()
        """Others' moves since the player's own, which only their sounds have told."""
        self._to_result = False
        self._draws_out = False
        """The skip goes on through the player's own turns, which can only be draws."""
        self._was_dead = is_dead(view)
        self._bounces_until = -inf
        self._quiet_since: float | None = None
        self._has_heard = False

    @property
    def view(self) -> View:
        return self.play.view

    @property
    def commentary(self) -> Commentary:
        return self.play.commentary

    @property
    def skipping(self) -> bool:
        return self._skipped is not None

    @property
    def bot_to_move(self) -> bool:
        mover = self._seat.roster.at(self.view.turn)
        return self.view.turn is not None and (mover is None or mover.bot)

    def state(self) -> list[Message]:
        return [self.commentary.awaited()]

    def board(self) -> Board:
        return self.play.board()

    def close(self) -> None:
        self._coach.stop()
        if self.unaided:
            self.unaided.stop()

    def guard_against_bounce(self, seconds: float = BOUNCE_AFTER_DEAL) -> None:
        if not self.session.piped:
            self._bounces_until = self.session.now + seconds

    def follow_roster(self) -> None:
        self.play.commentary = self.commentary._replace(roster=self._seat.roster)

    def follow(self, view: View, events: Sequence[Event]) -> None:
        """Takes in the events unspoken, so that the keys that only tell stay true."""
        self._coach.drop_hint()
        self.follow_roster()
        self.play.follow(view, events)
        self._quiet_since, self._has_heard = None, False

    def hear_step(self, view: View, events: Sequence[Event]) -> None:
        self.follow(view, events)
        self._tell_step(view, events)
        if view.winners and self.unaided:
            self.unaided.tell_result(self.commentary, self._offer_measuring)
        elif view.winners and view.seat is not None and not self._seat.unsaved:
            if not self._seat.shared and self.commentary.kind is MatchKind.ORDINARY:
                tell_tally(self.session, self.commentary, self)
            self._offer_measuring()

    def _tell_step(self, view: View, events: Sequence[Event]) -> None:
        now, session = self.commentary, self.session
        if view.turn is None:
            self.guard_against_bounce(BOUNCE_AFTER_ROUND)
        elif isinstance(events[0], Dealt) and self._seat.shared:
            # An Enter meant for this deal may be on its way, though someone else completed it.
            self.guard_against_bounce()
        if self._skipped is None:
            if isinstance(events[0], Dealt):
                self._mention_summary()
            session.history.add(partial(now.to_keep().of_step, events))
            self._tell(events)
            if isinstance(events[0], Dealt):
                self._mention_run()
            self._tell_what_follows()
            return
        self._skipped += events
        stops_at = (None,) if self._draws_out else (None, view.seat)
        arrived = view.winners if self._to_result else view.turn in stops_at
        session.history.add(partial(now.of_step if arrived else now.to_keep().of_events, events))
        if arrived or now.stall():
            self.stop_skipping()
        elif self._draws_out and (view.moves or not is_anothers(events, view.seat)):
            self._draw_on()

    def _offer_measuring(self) -> None:
        if take_offer(self.session):
            self._seat.suggested = MEASURING_ROW
            self.session.teller.mention(self.preferences.say_keys("listening-tip", "table"))

    def _tell(self, events: Sequence[Event]) -> None:
        now, session = self.commentary, self.session
        if self.preferences["others"] == "all":
            session.recount(partial(now.of_step, events, brief=self.preferences.brief))
        elif is_anothers(events, now.view.seat):
            self._unspoken += tuple(events)
            session.teller.sound(*now.sounds(events))
            session.recount(partial(now.in_summary, events, self._unspoken))
            return
        else:
            session.recount(partial(now.in_summary, events, ()))
        self._unspoken = ()

    def stop_skipping(self) -> None:
        if self._skipped is not None:
            events, self._skipped, self._unspoken = self._skipped, None, ()
            self._draws_out = False
            self._seat.send(Order(Ask.LISTEN))
            telling = partial(self.commentary.of_skip, events, to_result=self._to_result)
            self.session.recount(telling)
            self._tell_what_follows()

    def _tell_what_follows(self) -> None:
        """What the moves just told mean for this player."""
        now, was_dead = self.commentary, self._was_dead
        self._was_dead = is_dead(now.view)
        if self._was_dead and not was_dead:
            self.session.report(now.dead_line)
        if self.play.plan and (change := self.play.plan.take_change(self.preferences)):
            self.session.report(change)
        self._offer_first_fit()

    def _draw_on(self) -> None:
        """The table ends a skip at the player's turn, so each draw is followed by another skip."""
        if self.view.moves:
            self._move(self.view.moves[0])
        else:
            self._seat.send(Order(Ask.SKIP))

    def _offer_first_fit(self) -> None:
        if self.preferences["first_fit"] and not self._seat.me.bot and self.play.name_first_fit():
            # An Enter that is already on its way was not meant for this tile.
            self.guard_against_bounce()

    def _mention_summary(self) -> None:
        known = self.preferences.known
        if len(self.view.counts) >= _BIG_TABLE and "others" not in known:
            known.add("others")
            self.session.teller.mention(self.words.say("others-offer"))

    def _mention_run(self) -> None:
        known = self.preferences.known
        if wording(self.view.rules).has_runs and self.view.hand and "run" not in known:
            known.add("run")
            self.session.teller.mention(self.preferences.say_keys("run-offer", "hand"))

    def tick(self) -> float | None:
        """Lets a waiting bot move once the words have been spoken."""
        session, pace, own_pace = self.session, self._seat.roster.pace, self.preferences.pace
        if self._has_heard or not (pace and self._seat.connected and self.bot_to_move):
            return None
        if self._quiet_since is None:
            if own_pace and (session.quiet_at is None or session.quiet_at > session.now):
                return session.quiet_at
            self._quiet_since = session.now
        # The table adds its own pause, so a slower player adds only the difference.
        if session.now < (due := self._quiet_since + own_pace - pace):
            return float(due)
        self._has_heard = True
        self._seat.send(Order(Ask.HEARD))
        return None

    def rushes(self) -> bool:
        return self.bot_to_move and not self._seat.roster.pace and not self.skipping

    def holds_keys(self) -> bool:
        """Piped keys wait for bots that take no pause."""
        seat = self._seat
        hurries = (self.bot_to_move and not seat.roster.pace) or (self.skipping and seat.alone)
        return self.session.piped and seat.connected and hurries

    def handle(self, command: Command) -> bool:
        name, session = command.name, self.session
        if name == "hint":
            self._coach.help()
        elif name == "skip":
            self._skip()
        elif name == "copy" and self.unaided:
            self.unaided.copy()
        elif name not in MOVING:
            if name in BROWSING:
                self._coach.drop_hint()
            return self.play.handle(command)
        elif self._is_bounce(name):
            session.answer_bounce(self.play.awaited())
        elif self._coach.is_thinking or self._draws_out or (self.skipping and self._to_result):
            session.say("one-moment")
        elif name == "play" and self.view.turn is None:
            self._deal()
        elif self._seat.me.bot and name == "play":
            self._seat.send(Order(Ask.BACK))
        elif self._seat.me.bot:
            session.prompt("online-bot-you", "play", cue=Cue.REFUSED)
        else:
            self.play.handle(command)
        return True

    def _is_bounce(self, name: str) -> bool:
        too_soon = name in ("play", "tile") and self.session.now < self._bounces_until
        return too_soon or self.session.intent.repeats.bounces > 0

    def _move(self, move: Move) -> None:
        self._seat.send(Order(Ask.MOVE, move=move))

    def _deal(self) -> None:
        seat = self._seat
        deals = seat.me in seat.roster.dealers(self.view)
        if seat.me.bot and not deals:
            seat.send(Order(Ask.BACK))
        elif seat.me.ready or not deals:
            self.session.recount(self.state)
        elif self.view.winners and self.unaided:
            self.unaided.go_on(self.commentary)
        else:
            if self.view.winners:
                # The next match after practice is an ordinary one.
                seat.own = OwnMatch()
            self._coach.stop()
            self.guard_against_bounce()
            seat.send(Order(Ask.READY))

    def _skip(self) -> None:
        view, session = self.view, self.session
        others_play = view.turn not in (None, view.seat) or view.seat in view.out
        draws_out = bool(view.hand) and is_dead(view) and not self._seat.me.bot
        if self.skipping:
            self.stop_skipping()
        elif (others_play or draws_out) and not view.winners and not self.commentary.stall():
            self._skipped, self._to_result = [*self._unspoken], view.seat in view.out
            self._draws_out = draws_out
            if draws_out:
                self._draw_on()
            else:
                self._seat.send(Order(Ask.SKIP))
            if not self._seat.alone:
                session.say("online-skipping")
            elif (self._to_result or len(view.counts) >= _BIG_TABLE) and not session.piped:
                # So many bots take a while, and the key is answered before they move.
                session.teller.answer_for_now(self.words.say("online-skipping"))
            return
        if not session.teller.has_told:
            session.recount(self.commentary.state)

"""One person at one table, local or shared. It holds the lobby or the match, and hears the news."""

from collections.abc import Sequence
from functools import partial

from pipspeak.controls.commands import MOVING, Command
from pipspeak.engine import Dealt, View
from pipspeak.narration import online_words, table_rules
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.problems import not_saving
from pipspeak.protocol.news import Change, Chat, Lost, News, Notice, Refused, Saving, Step, Welcome
from pipspeak.session.effects import LeaveTable, Print
from pipspeak.session.screens.key_help import KeyList, LearnMode, key_rows
from pipspeak.session.session import Board, Screen, Session
from pipspeak.session.table.chat import hear_chat, open_chat, send_chat
from pipspeak.session.table.leaving import farewell, why_ask_before_leaving
from pipspeak.session.table.lobby import Lobby
from pipspeak.session.table.match import MatchScreen
from pipspeak.session.table.notices import word_notice
from pipspeak.session.table.seat import Seat
from pipspeak.session.table.table_menu import TableMenu

_NEED_THE_TABLE = MOVING | {"hint", "skip", "turn"}
_SHARED_ONLY = frozenset({"chat", "say", "table", "spell", "copy", "choose"})


class TableScreen(Screen):
    def __init__(
        self,
        session: Session,
        link: str | None = None,
        *,
        hosts: bool = False,
        advice: Sequence[Message] = (),
        returning: bool = False,
    ) -> None:
        """`advice` goes with the welcome. One who is `returning` was greeted before."""
        super().__init__(session)
        self.seat = Seat(session, link, hosts=hosts)
        self.match: MatchScreen | None = None
        self.refusal: Refused | None = None
        """Why the table closed, unless the player left it."""
        self._lobby = Lobby(session, self.seat)
        self._advice = advice
        self._greeted = returning
        self.seat.connected = not returning
        self._offers_help = not self.seat.shared
        self._opened_by_key = session.teller.unanswered_since is not None

    @property
    def view(self) -> View | None:
        return self.match.view if self.match else None

    def open(self) -> None:
        """The table's welcome speaks for it."""

    def resume(self) -> None:
        """The game was heard all along."""

    def close(self) -> list[Message] | None:
        if self.match:
            self.match.close()
        self.session.request(LeaveTable())
        return [] if self.refusal else farewell(self.words, self.seat, self.view)

    def state(self) -> list[Message]:
        return (self.match or self._lobby).state()

    def board(self) -> Board | None:
        return self.match.board() if self.match else None

    def tick(self) -> float | None:
        return self.match.tick() if self.match else None

    def holds_keys(self) -> bool:
        """Piped keys wait for the table. Typed ones wait a moment, for the last one's answer."""
        session = self.session
        waits = session.piped or session.teller.unanswered_since is not None
        return (self.seat.awaiting and waits) or bool(self.match and self.match.holds_keys())

    def rushes(self) -> bool:
        return bool(self.match and self.match.rushes())

    def handle(self, command: Command) -> bool:
        session, seat, name = self.session, self.seat, command.name
        if name == "help":
            session.push(KeyList(session, key_rows(session, online=seat.shared)))
        elif name == "learn":
            session.push(LearnMode(session))
        elif name in _SHARED_ONLY and seat.shared:
            self._handle_shared(command)
        elif name in _NEED_THE_TABLE and not seat.connected:
            seat.say_offline()
        elif not (self.match or self._lobby).handle(command):
            if name != "leave":
                return False
            self._leave()
        return True

    def _handle_shared(self, command: Command) -> None:
        session, seat, name = self.session, self.seat, command.name
        if name == "chat":
            open_chat(session, seat)
        elif name == "say":
            send_chat(session, seat, command.argument)
        elif name == "table":
            session.push(TableMenu(session, seat))
        elif not TableMenu(session, seat).act_on(command.argument if name == "choose" else name):
            session.recount(self.state)

    def _leave(self) -> None:
        session, leave = self.session, partial(self.session.back_out_of, self)
        self.closing = "" if farewell(self.words, self.seat, self.view) else "back"
        doubled = session.intent.repeats.doubles_a_closing
        if question := why_ask_before_leaving(self.preferences, self.seat, self.view, doubled):
            session.intent.confirm("leave", question, leave)
        else:
            leave()

    def hear(self, news: News) -> None:
        session, seat = self.session, self.seat
        led, was_connected, had_roster = seat.leads, seat.connected, bool(seat.you)
        seat.follow(news)
        match news:
            case Step():
                self._hear_step(news)
            case Notice():
                self._hear_notice(news, led)
            case Chat():
                hear_chat(session, seat, news)
            case Welcome():
                self._hear_welcome(news, was_connected, had_roster)
            case Refused(error) if error.reason == "stale":
                session.recount(self.state)
            case Refused():
                session.recount(lambda: [online_words.refusal(self.words, news)])
                if news.final:
                    self.refusal = news
                    session.close(self)
            case Lost(closed):
                if self.match:
                    self.match.stop_skipping()
                session.prompt(
                    "online-closed" if closed else "online-lost", "leave", cue=Cue.DEPART
                )
            case Saving(failure):
                session.report(lambda: [not_saving(self.words, failure)])

    def _open_match(self, view: View) -> MatchScreen:
        if self.match:
            self.match.close()
        self.match = MatchScreen(self.session, self.seat, view)
        return self.match

    def _tell_opening(self, match: MatchScreen) -> None:
        now = match.commentary
        self.session.report(lambda: table_rules.opening(now.names))

    def _hear_step(self, step: Step) -> None:
        match, first = self.match, step.events[0]
        if match is None or (isinstance(first, Dealt) and first.round == 1):
            by_key = self._opened_by_key or match is not None
            match = self._open_match(step.view)
            self._tell_opening(match)
            if by_key:
                match.guard_against_bounce()
            if self._offers_help:
                # Both keys are named, since some terminals keep F1 for themselves.
                keys = self.preferences.keymap.keys_for(self.words, "help")
                self.session.teller.mention(self.words.say("help-offer", key=keys))
        self._offers_help = False
        match.hear_step(step.view, step.events)

    def _hear_notice(self, notice: Notice, led: bool) -> None:
        session, seat, match, change = self.session, self.seat, self.match, notice.change
        mine = notice.who == seat.you
        if change is Change.DEALING:
            return
        if match:
            match.follow_roster()
        if change is Change.READY:
            if mine:
                session.say("online-ready")
                session.recount(self.state)
            return
        session.report(partial(word_notice, self.preferences, notice, seat.you))
        stalled = match and seat.roster.stalled_by(match.view)
        if match and stalled and match.skipping:
            # The summary of a skip ends by saying who is awaited.
            match.stop_skipping()
        if match is None:
            changed = seat.leads and not led
        else:
            changed = bool(stalled and stalled.id == notice.who) or (mine and change is Change.BACK)
        if changed and (state := self.state()) != session.teller.said[-1:]:
            session.report(lambda: state)

    def _hear_welcome(self, welcome: Welcome, was_connected: bool, had_roster: bool) -> None:
        session, seat, view, before = self.session, self.seat, welcome.view, self.view
        again, self._greeted = self._greeted, True
        if not was_connected:
            session.say("online-reconnected", Cue.ARRIVE)
        if not again and seat.link and seat.you == seat.roster.master:
            session.request(Print(seat.link))
        # A page that comes back has a new session, with no view of its own to compare.
        same_seat = before.seat == seat.me.seat if before else again and not had_roster
        if view is not None:
            self._rejoin(welcome, view, same_seat=same_seat)
        elif seat.shared and not again:
            greeting = self._lobby.greeting()
            session.report(lambda: greeting)
        for line in welcome.chat:
            hear_chat(session, seat, line)
        if advice := self._advice:
            self._advice = ()
            session.report(lambda: advice)
        if self.match and (welcome.missed or not same_seat):
            session.report(self.match.commentary.where_things_stand)
        elif seat.shared:
            session.recount(self.state)

    def _rejoin(self, welcome: Welcome, view: View, *, same_seat: bool) -> None:
        session, seat, old = self.session, self.seat, self.match
        match = self._open_match(view)
        if old and same_seat:
            match.play.selection = old.play.selection
            match.follow(view, welcome.missed)
        if self._opened_by_key and old is None:
            match.guard_against_bounce()
        self._offers_help, now, me = False, match.commentary, seat.me
        if not same_seat:
            if seat.shared:
                session.report(lambda: [online_words.role(self.words, me)])
            self._tell_opening(match)
            if seat.shared:
                session.report(lambda: online_words.conditions(self.words, now.roster))
        for event in (*(() if old and same_seat else welcome.known), *welcome.missed):
            session.history.add(partial(now.of_events, (event,)))
        session.recount(partial(now.of_absence, welcome.missed))

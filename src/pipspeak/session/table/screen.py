"""One person at one table, local or shared. It passes each command and each piece of news on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from pipspeak.controls.commands import MOVING, Command
from pipspeak.engine import PipspeakError, View
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.problems import not_saving
from pipspeak.protocol.news import (
    Chat,
    Lost,
    MatchRecord,
    News,
    Notice,
    Overtaken,
    Refused,
    Saving,
    Step,
    Welcome,
)
from pipspeak.session.effects import Seated
from pipspeak.session.intent import DOUBLE_CLICK
from pipspeak.session.jobs import STORING
from pipspeak.session.screens.key_help import KeyList, LearnMode, key_rows
from pipspeak.session.screens.tally import tell_tally
from pipspeak.session.screens.waiting import Waiting
from pipspeak.session.session import Board, Screen, Session
from pipspeak.session.table.chat import hear_chat, open_chat
from pipspeak.session.table.leaving import farewell, why_ask_before_leaving
from pipspeak.session.table.match import MatchScreen
from pipspeak.session.table.notices import Notices
from pipspeak.session.table.seat import Seat, tell_refusal
from pipspeak.session.table.stage import Stage
from pipspeak.session.table.take_back import allows_take_back, ask_to_take_back, taken_back
from pipspeak.session.table.welcome import Welcomer
from pipspeak.session.tasks import Effect

_NEED_THE_TABLE = MOVING | {"hint", "skip", "turn"}
_SHARED_ONLY = frozenset({"chat", "table", "spell", "copy", "choose"})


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
        self.seat = Seat(session, link, self._move_to, hosts=hosts)
        self.seat.connected = not returning
        self.refusal: Refused | None = None
        """Why the table closed, unless the player left it."""
        self._stage = Stage(session, self.seat)
        self._welcomer = Welcomer(self._stage, advice, reloaded=returning)
        self._notices = Notices(self._stage)
        self._counted: set[str] = set()
        self._has_moved = False

    @property
    def match(self) -> MatchScreen | None:
        return self._stage.match

    @property
    def view(self) -> View | None:
        return self._stage.view

    @property
    def kept_game(self) -> str | None:
        """The id of the shared match that has just ended, once its record is kept."""
        return self._stage.last_match.game

    @property
    def takes_undo(self) -> bool:
        return allows_take_back(self.seat)

    def open(self) -> None:
        """The table's welcome speaks for it."""

    def resume(self) -> None:
        """The game was heard all along."""

    def close(self) -> list[Message] | None:
        if self.match:
            self.match.close()
        self._stage.last_match.forget()
        self.session.request(self.session.device.leave_table())
        return [] if self.refusal or self._has_moved else self._farewell()

    def state(self) -> list[Message]:
        return self._stage.state()

    def board(self) -> Board | None:
        return self._stage.screen.board()

    def tick(self) -> float | None:
        self.seat.follow_pace()
        dues = self._stage.screen.tick(), self._stage.last_match.tick()
        return min((due for due in dues if due is not None), default=None)

    def holds_keys(self) -> bool:
        """Piped keys wait for the table. Typed ones wait a moment, for the last one's answer."""
        session = self.session
        waits = session.piped or session.teller.unanswered_since is not None
        awaits_record = session.piped and self._stage.last_match.due_by is not None
        awaits_table = (self.seat.awaiting and waits) or bool(session.jobs.awaited(self))
        return awaits_table or awaits_record or self._stage.screen.holds_keys()

    def rushes(self) -> bool:
        return self._stage.screen.rushes()

    def handle(self, command: Command) -> bool:
        session, seat, name = self.session, self.seat, command.name
        if self.refusal:
            tell_refusal(session, self.refusal)
            session.close(self)
        elif session.jobs.awaited(self):
            session.say("one-moment")
        elif name == "undo":
            ask_to_take_back(session, seat, command, self._take_back)
        elif name == "help":
            rows = key_rows(session, online=seat.shared, daily=seat.own.day is not None)
            session.push(KeyList(session, rows))
        elif name == "learn":
            session.push(LearnMode(session))
        elif name in _SHARED_ONLY and seat.shared:
            self._handle_shared(command)
        elif name == "table":
            from pipspeak.session.table.table_settings import TableSettings

            session.push(TableSettings(session, seat))
        elif name == "hint" and self._reviews_a_shared_match():
            self._stage.last_match.review()
        elif name in _NEED_THE_TABLE and not seat.connected:
            seat.say_offline()
        elif not self._stage.screen.handle(command):
            if name != "leave":
                return False
            self._leave(command)
        return True

    def _move_to(
        self,
        effect: Callable[[], Effect[Seated]],
        then: Callable[["TableScreen"], None] = lambda _: None,
    ) -> None:
        def sit(seated: Seated) -> None:
            self._has_moved = True
            session.replace(self, partial(table_screen, session, seated))
            (table := cast(TableScreen, session.screens[-1]))._stage.offers_help = False
            then(table)

        session = self.session
        if not session.jobs.awaited(self):
            session.request(effect(), sit, owner=self)

    def _take_back(self) -> None:
        def greet(table: TableScreen) -> None:
            table._welcomer.greeting = partial(taken_back, self.view, self.seat.own.kind)
            self.session.request(matches.remove_originals(), owner=STORING)

        matches = self.session.home.practice_matches
        self._move_to(matches.take_back, greet)

    def _reviews_a_shared_match(self) -> bool:
        if self.match is None:
            return self._stage.last_match.game is not None
        return self.seat.shared and bool(self.match.view.winners)

    def _handle_shared(self, command: Command) -> None:
        from pipspeak.session.table.table_menu import TableMenu

        session, seat, name = self.session, self.seat, command.name
        if name == "chat":
            open_chat(session, seat)
        elif name == "table":
            session.push(TableMenu(session, seat))
        elif not TableMenu(session, seat).act_on(command.argument if name == "choose" else name):
            session.recount(self.state)

    def _farewell(self) -> list[Message] | None:
        said = farewell(self.words, self.seat, self.view)
        return said if not said or self.seat.shared or self.session.home.games.is_stored() else None

    def _leave(self, command: Command) -> None:
        session, leave = self.session, partial(self.session.back_out_of, self)
        self.closing = "" if self._farewell() else "back"
        question = why_ask_before_leaving(
            self.preferences,
            self.seat,
            self.view,
            doubled=session.intent.repeats.doubles_a_closing,
            goes_back=command.by_key and command.argument == "escape",
        )
        if question:
            session.intent.confirm("leave", question, leave, 0 if command.by_key else DOUBLE_CLICK)
        else:
            leave()

    def hear(self, news: News) -> None:
        session, seat = self.session, self.seat
        before, was_connected = seat.roster, seat.connected
        seat.follow(news)
        self.of_account = seat.me.account
        match news:
            case Step():
                self._stage.hear_step(news)
            case Notice():
                self._notices.hear(news, before)
            case Chat():
                hear_chat(session, seat, news)
            case Welcome():
                self._welcomer.hear(news, before, was_connected=was_connected)
            case MatchRecord(missed=missed) if missed:
                self._stage.last_match.keep_earlier(news)
            case MatchRecord(name):
                self._stage.last_match.keep(news, partial(self._count, name))
            case Refused(error) if error.reason == "stale":
                session.recount(self.state)
            case Refused():
                tell_refusal(session, news)
                if news.final:
                    self._end(news)
            case Lost(closed):
                if self.match:
                    self.match.stop_skipping()
                message = "online-closed" if closed else "online-lost"
                session.prompt(message, "leave", cue=Cue.DEPART)
            case Overtaken(game):
                self.refusal = Refused(PipspeakError("game-gone"))
                session.replace(self, partial(Reopening, session, game, "game-went-on"))
            case Saving(failure):
                session.report(lambda: [not_saving(self.words, failure)])

    def _end(self, refusal: Refused) -> None:
        """A review needs no table, so it goes on until a key reaches the table beneath."""
        self.refusal = refusal
        if not self._stage.last_match.is_under_review:
            self.session.close(self)

    def _count(self, record: str) -> None:
        """A record comes again after each lost connection, and its figures are told once."""
        if self.match and self.match.view.winners and record not in self._counted:
            self._counted.add(record)
            tell_tally(self.session, self.match.commentary, self.match)


class Reopening(Waiting):
    """Takes up a stored game against bots, and first says `why`, if there is a reason to give."""

    def __init__(self, session: Session, game: str, why: str = "") -> None:
        super().__init__(session)
        self._game, self._why = game, why

    def state(self) -> list[Message]:
        return [self.words.say("one-moment")]

    def open(self) -> None:
        self.session.request(self.session.home.games.resume(self._game), self._sit, self.fail, self)

    def _sit(self, seated: Seated) -> None:
        session = self.session
        if self._why:
            session.say(self._why, Cue.REFUSED)
        session.replace(self, partial(table_screen, session, seated))


def table_screen(session: Session, seated: Seated) -> TableScreen:
    session.teller.mention(*seated.notices)
    _, link, hosts, _, advice, returning, muted, keep_muted, own = seated
    screen = TableScreen(session, link, hosts=hosts, advice=advice, returning=returning)
    screen.seat.muted, screen.seat.keep_muted, screen.seat.own = muted, keep_muted, own
    return screen


def sit_down(
    session: Session, effect: Callable[[], Effect[Seated]], closing: Screen | None = None
) -> None:
    """At a table of the player's own, in place of `closing`. A second press starts nothing."""

    def sit(seated: Seated) -> None:
        session.replace(closing, partial(table_screen, session, seated))

    if not session.jobs.awaited(top := session.screens[-1]):
        session.request(effect(), sit, owner=top)

"""What a person hears on arriving at a table, on coming back, and on being given a seat."""

from collections.abc import Callable, Sequence
from functools import partial

from pipspeak.controls.commentary import Commentary
from pipspeak.engine import Event, View
from pipspeak.narration import online_words, table_news, table_words
from pipspeak.narration.message import Cue, Message
from pipspeak.protocol.news import Welcome
from pipspeak.protocol.roster import Roster
from pipspeak.session.table.chat import hear_chat, recall_chat
from pipspeak.session.table.stage import Stage, begins_a_match


class Welcomer:
    def __init__(self, stage: Stage, advice: Sequence[Message], *, reloaded: bool) -> None:
        """A `reloaded` page has a new session, but its player was greeted before."""
        self._stage = stage
        self._session, self._seat = stage.session, stage.seat
        self._preferences = stage.session.preferences
        self._advice = advice
        self._reloaded = reloaded
        self.greeting: Callable[[Commentary], list[Message]] | None = None
        """All that is told of a match that the player was already in."""
        self._known: Roster | None = None
        """The roster before this welcome, or None for a session's first."""
        self._missed_an_ending = False
        """A welcome about a past match has come, and its roster is not the one to compare with."""

    def hear(self, welcome: Welcome, before: Roster, *, was_connected: bool) -> None:
        session, stage = self._session, self._stage
        if not was_connected:
            session.say("online-reconnected", Cue.ARRIVE)
        if welcome.past and welcome.view:
            self._known = self._known and before
            self._retell(
                Commentary(self._preferences, welcome.roster, welcome.view), welcome.missed
            )
            stage.close_match()
            self._missed_an_ending = True
            return
        if self._known is None:
            self._begin(welcome)
        elif not self._missed_an_ending:
            self._known = before
        if welcome.view is None:
            is_news = self._enter_lobby()
        else:
            is_news = self._enter_match(welcome, welcome.view)
        self._add_the_rest(welcome, was_cut=not was_connected)
        if stage.match and is_news:
            session.report(stage.match.commentary.where_things_stand)
        elif self._seat.shared:
            session.recount(stage.state)
        self._known = welcome.roster

    @property
    def _is_new(self) -> bool:
        return self._known is None and not self._reloaded

    def _begin(self, welcome: Welcome) -> None:
        seat = self._seat
        if self._is_new and seat.link and seat.is_master:
            self._session.request(self._session.device.print(seat.link))
        for line in welcome.known_chat:
            recall_chat(self._session, seat, line)

    def _tell_role(self) -> None:
        roster, me, was = self._seat.roster, self._seat.me, self._known
        before = was.person(me.id) if was else None
        self._session.report(lambda: online_words.role(self._preferences.words, roster, me, before))

    def _enter_lobby(self) -> bool:
        seat = self._seat
        was = self._known.person(seat.you) if self._known else None
        self._stage.close_match()
        if self._is_new and self._seat.shared:
            self._session.report(self._stage.lobby.greeting())
        elif was and was.seat != seat.me.seat and None in (was.seat, seat.me.seat):
            self._tell_role()
        return False

    def _enter_match(self, welcome: Welcome, view: View) -> bool:
        """True if the player needs to hear where things stand."""
        session, stage, seat, old = self._session, self._stage, self._seat, self._stage.match
        same_seat = old.view.seat == view.seat if old else self._known is None and self._reloaded
        match = stage.take_up(view)
        now = match.commentary
        if self.greeting:
            session.report(partial(self.greeting, now))
            return False
        if old and same_seat:
            match.play.selection, match.play.plan = old.play.selection, old.play.plan
            match.follow(view, welcome.missed)
        else:
            for event in welcome.known:
                session.history.add(partial(now.of_past_event, event))
        if not same_seat and seat.shared:
            self._tell_role()
        if not same_seat or any(map(begins_a_match, welcome.missed)):
            # The scores follow, and they give the limit.
            stage.tell_opening(match, limit=False)
        if not same_seat and seat.shared:
            session.report(lambda: online_words.conditions(now.preferences.words, now.roster))
        self._retell(now, welcome.missed)
        return bool(welcome.missed) or not same_seat

    def _retell(self, then: Commentary, missed: Sequence[Event]) -> None:
        for event in missed:
            self._session.history.add(partial(then.of_past_event, event))
        self._session.recount(partial(then.of_absence, missed))

    def _add_the_rest(self, welcome: Welcome, *, was_cut: bool) -> None:
        session, seat, before = self._session, self._seat, self._known
        roster, you, preferences = seat.roster, seat.you, self._preferences
        for line in welcome.chat:
            hear_chat(session, seat, line)
        was = before.person(you) if before else None
        if was and seat.me.account and not was.account:
            session.say("online-renamed-you", name=seat.me.name)
        if before and (was_cut or self._missed_an_ending):
            session.report(lambda: table_news.since(preferences.words, before, roster, you))
        elif before and before.master != roster.master:
            session.report(lambda: [table_words.master(preferences.words, roster, you)])
        self._missed_an_ending = False
        if seat.me.bot and seat.roster.in_play:
            session.prompt("online-bot-you", "play")
        if advice := self._advice:
            self._advice = ()
            session.report(lambda: advice)

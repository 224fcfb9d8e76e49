"""Where a table has got to, for one person: its lobby, or a match."""

from functools import partial

from pipspeak.engine import Dealt, Event, View
from pipspeak.narration.message import Message
from pipspeak.protocol.abilities import RECORD
from pipspeak.protocol.news import Step
from pipspeak.session.session import Screen, Session
from pipspeak.session.table.last_match import LastMatch
from pipspeak.session.table.lobby import Lobby
from pipspeak.session.table.match import MatchScreen
from pipspeak.session.table.seat import Seat


class Stage:
    def __init__(self, session: Session, seat: Seat) -> None:
        self.session = session
        self.seat = seat
        self.lobby = Lobby(session, seat)
        self.match: MatchScreen | None = None
        self.last_match = LastMatch(session)
        self._follows_a_key = session.teller.unanswered_since is not None or seat.from_a_menu
        self.offers_help = not seat.shared

    @property
    def screen(self) -> Screen:
        return self.match or self.lobby

    @property
    def view(self) -> View | None:
        return self.match.view if self.match else None

    def state(self) -> list[Message]:
        return self.screen.state()

    def open_match(self, view: View) -> MatchScreen:
        self.close_match()
        if not view.winners:
            self.last_match.forget()
        match = self.match = MatchScreen(self.session, self.seat, view)
        if self.seat.shared:
            offers = view.seat is not None and RECORD in self.seat.roster.can
            match.play.commentary = match.commentary._replace(offers_review=offers)
        return match

    def close_match(self) -> None:
        if self.match:
            self.match.close()
        self.match = None

    def take_up(self, view: View) -> MatchScreen:
        is_first, match = self.match is None, self.open_match(view)
        if is_first and self._follows_a_key:
            match.guard_against_bounce()
        self.offers_help = False
        return match

    def tell_opening(self, match: MatchScreen, *, limit: bool = True) -> None:
        now, seat = match.commentary, self.seat
        self.session.report(partial(now.opening, limit=limit))
        if match.unaided:
            match.unaided.introduce(now)
        if held := [each.name for each in seat.roster.seated if each.bot and each.id != seat.you]:
            self.session.report(lambda: [now.names.words.say("online-bot", name=n) for n in held])

    def hear_step(self, step: Step) -> None:
        match, preferences = self.match, self.session.preferences
        if match is None or begins_a_match(step.events[0]):
            by_key = self._follows_a_key or match is not None
            match = self.open_match(step.view)
            self.tell_opening(match)
            if by_key:
                match.guard_against_bounce()
            if self.offers_help:
                # Both keys are named, since some terminals keep F1 for themselves.
                keys = preferences.keymap.keys_for(preferences.words, "help")
                self.session.teller.mention(preferences.words.say("help-offer", key=keys))
        self.offers_help = False
        match.hear_step(step.view, step.events)
        if step.view.winners and self.seat.shared and match.commentary.offers_review:
            self.last_match.expect()


def begins_a_match(event: Event) -> bool:
    return isinstance(event, Dealt) and event.round == 1

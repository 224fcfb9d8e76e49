"""The wait for a rival. The player can play the bots meanwhile, and is asked when one comes."""

import secrets
from collections.abc import Callable
from functools import partial
from itertools import count

from pipspeak.controls.table_choice import Chosen
from pipspeak.engine import PipspeakError
from pipspeak.narration import club_words
from pipspeak.narration.message import Cue, Message
from pipspeak.protocol.club import ENDINGS, Seek, Sought, StopSeeking
from pipspeak.protocol.news import Refused
from pipspeak.session.club.offers import Offer, is_listening, offers_of, table_in
from pipspeak.session.friends.effects import Admission
from pipspeak.session.screens.menu import Menu, named_row
from pipspeak.session.screens.waiting import Waiting
from pipspeak.session.session import Session
from pipspeak.session.sheet import Sheet
from pipspeak.session.table.screen import TableScreen, sit_down, table_screen
from pipspeak.session.table.seat import tell_refusal

_RETRY_SECONDS = 3
_RIVAL_SECONDS = 10
_MOST_PASSED = 8
BESIDE_PLAY = object()
"""Owns each request to the queue. It may take seconds, and nothing waits for it."""


class Seeking(Menu):
    """It stays beneath the table that it finds, since the rival may never arrive."""

    title, closing, of_account = "club-find", "club-seeking-stopped", True

    def __init__(self, session: Session, origin: str, game: str) -> None:
        stop = partial(session.back_out_of, self)
        super().__init__(
            session,
            [
                named_row(session, "club-bots-meanwhile", self._play_the_bots),
                named_row(session, "club-stop-seeking", stop),
            ],
        )
        self._origin, self.game = origin, game
        self._id, self._numbers = secrets.token_hex(16), count()
        self._asked: Seek | None = None
        """The request that is under way."""
        self._answer: Sought | PipspeakError | None = None
        self._ask_at = 0.0
        self._rival, self._offered = Sought(), ""
        self._passed: tuple[str, ...] = ()
        self._is_queued = self._is_failing = self._is_done = False
        self._found: TableScreen | None = None
        self._gives_up_at = 0.0

    def open(self) -> None:
        self.session.recount(self._what_is_sought)
        super().open()

    def sheet(self) -> Sheet:
        return super().sheet()._replace(text=[each.text for each in self._what_is_sought()])

    def resume(self) -> None:
        if self._is_done or self._found:
            self.session.close(self)
        else:
            self.session.say("club-still-seeking")
            super().resume()

    def close(self) -> None:
        self._leave_the_queue()

    @property
    def is_seeking(self) -> bool:
        return not (self._is_done or self._found)

    def tick(self) -> float | None:
        session, table = self.session, table_in(self.session)
        if self._found and not self._is_done:
            return self._await_the_rival(self._found)
        if self.is_seeking and table and table.seat.shared:
            self._is_done = True
            session.say("club-seeking-stopped")
        if self._is_done or not session.is_connected:
            self._leave_the_queue()
        elif not session.jobs.awaited(self):
            answer, self._answer = self._answer, None
            if answer is not None:
                self._take(answer)
            return self._go_on()
        return None

    def _what_is_sought(self) -> list[Message]:
        words, game = self.words, club_words.game(self.words, self.game)
        terms = "club-rated-if" if self.preferences.account_name else "club-unrated-as-guest"
        return [words.say("club-seeking", game=game), words.say(terms)]

    @property
    def _is_ready(self) -> bool:
        top = self.session.screens[-1]
        return top is self or isinstance(top, _Accepted)

    def _go_on(self) -> float | None:
        session = self.session
        if self not in session.screens or self._is_done or session.jobs.awaited(self):
            return None
        self._follow_the_rival()
        if session.now < self._ask_at:
            return self._ask_at
        if self._asked is None or self._asked.ready != self._is_ready:
            name, lang, known = self.preferences.player_name, self.words.lang, self._rival.rival
            ready, number = self._is_ready, next(self._numbers)
            wish = Seek(self._id, self.game, lang, name, ready, known, self._passed, number)
            self._asked, self._is_queued = wish, True
            session.request(self._ask(wish), owner=BESIDE_PLAY)
        return None

    async def _ask(self, wish: Seek) -> None:
        answer: Sought | PipspeakError
        try:
            answer = await self.session.home.club.ask(wish)
        except PipspeakError as error:
            answer = error
        if self._asked is wish:
            self._asked, self._answer = None, answer

    def _take(self, answer: Sought | PipspeakError) -> None:
        session = self.session
        if isinstance(answer, PipspeakError):
            self._fail(answer)
            return
        if self._is_failing:
            session.say("club-still-seeking")
        self._is_failing, self._rival = False, answer
        if answer.pairing and self._is_ready:
            table = session.home.friends.meet(self._origin, self.game, answer)
            session.request(table, partial(self._sit, answer), self._fail, owner=self)

    def _fail(self, error: PipspeakError) -> None:
        session = self.session
        self._ask_at = session.now + _RETRY_SECONDS
        if error.reason in ("no-club", "bad-message"):
            self._give_up(partial(session.refuse, PipspeakError("server-must-upgrade")))
        elif error.reason in ENDINGS:
            self._give_up(partial(session.refuse, error))
        elif not self._is_failing:
            self._is_failing = True
            session.say("online-lost", Cue.DEPART)

    def _give_up(self, tell_why: Callable[[], None]) -> None:
        session, self._is_done = self.session, True
        tell_why()
        session.say("club-seeking-stopped")
        if self._is_ready:
            session.close(session.screens[-1])

    def _follow_the_rival(self) -> None:
        """Asks a player who is busy. Against bots nothing is timed, so any moment will do."""
        session, offers, name = self.session, offers_of(self.session), self._rivals_name()
        if name != self._offered:
            offers.withdraw(self)
            if self._offered and not name and isinstance(session.screens[-1], _Accepted):
                session.say("club-rival-gone", name=self._offered)
                session.close(session.screens[-1])
            self._offered = ""
        if name and not self._offered and not self._is_ready and is_listening(session):
            self._offered = name
            labels = "club-play-rival", "club-decline-rival"
            offers.put(self, Offer(name, self._accept, self._decline, labels))
            tell = partial(self.preferences.say_keys, "club-rival-waits", "accept", name=name)
            session.report(lambda: [tell(cue=Cue.ARRIVE)])

    def _rivals_name(self) -> str:
        name = self._rival.rival
        return self.words.text("club-guest-name", name=name) if self._rival.guest else name

    def _accept(self) -> None:
        session = self.session
        if self._is_ready:
            session.recount(session.screens[-1].state)
        else:
            session.push(_Accepted(session, self._offered))

    def _decline(self) -> None:
        self._is_done = True
        self.session.say("club-seeking-stopped")

    def _sit(self, sought: Sought, answer: Admission) -> None:
        session = self.session
        if isinstance(answer, Refused):
            if sought.code is None:
                self._give_up(partial(tell_refusal, session, answer))
            else:
                self._passed = (*self._passed, sought.code)[-_MOST_PASSED:]
            return
        self._gives_up_at = session.now + _RIVAL_SECONDS
        name = self._rivals_name() if sought.code is None else ""
        self._leave_the_queue(answer.link if name else None)

        def push() -> None:
            self._found = table_screen(session, answer)
            self._found.seat.awaited = name
            session.push(self._found)

        if above := session.screens[session.screens.index(self) + 1 :]:
            session.close(above[0], push)
        else:
            push()

    def _await_the_rival(self, table: TableScreen) -> float | None:
        session, seat = self.session, table.seat
        if len(seat.roster.seated) > 1 or (seat.you and not seat.awaited):
            was_awaited, seat.awaited, self._is_done = seat.awaited, "", True
            session.report(lambda: [club_words.rating_ahead(self.words, seat.roster)])
            if was_awaited:
                session.recount(table.state)
        elif session.now < self._gives_up_at:
            return self._gives_up_at
        else:
            session.say("club-rival-gone", name=seat.awaited)
            with session.teller.muted():
                session.close(table, partial(setattr, self, "_found", None))
            session.say("club-still-seeking")
            return session.now
        return None

    def _leave_the_queue(self, link: str | None = None) -> None:
        """The `link` is for a rival who waits to hear where to go."""
        session = self.session
        offers_of(session).withdraw(self)
        self._asked, self._answer, self._rival, self._offered = None, None, Sought(), ""
        if self._is_queued:
            stop = StopSeeking(self._id, link and link.rpartition("/")[2])
            session.request(session.home.club.ask(stop), failed=lambda _: None)
            self._is_queued, self._id = False, secrets.token_hex(16)

    def _play_the_bots(self) -> None:
        def start(chosen: Chosen) -> None:
            sit_down(session, partial(session.home.games.start, chosen))

        session = self.session
        if not session.jobs.awaited(self):
            session.request(session.home.games.last_table(), start, owner=self)


class _Accepted(Waiting):
    """The game against bots stays beneath, until the rival's table has taken the player."""

    closing = "cancelled"

    def __init__(self, session: Session, name: str) -> None:
        super().__init__(session)
        self._name = name

    def open(self) -> None:
        self.session.say("club-rival-accepted")

    def state(self) -> list[Message]:
        return [self.words.say("online-waiting", names=self._name)]

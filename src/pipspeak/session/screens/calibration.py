"""Finds the listening speed by ear: a timed sample, and then a turn at the result."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from pipspeak.controls.commands import Command
from pipspeak.controls.commentary import Commentary
from pipspeak.controls.preferences import Preferences
from pipspeak.controls.settings import LISTENING
from pipspeak.engine import Match, seen_by
from pipspeak.narration.duration import USUAL_LISTENING, seconds_to_hear
from pipspeak.narration.message import Cue, Message
from pipspeak.protocol.roster import Person, Roster
from pipspeak.protocol.setup import with_bots
from pipspeak.session.screens.menu import Menu, named_row
from pipspeak.session.session import Screen, Session
from pipspeak.session.sheet import Control, Sheet

_REACTION = 0.25
"""Seconds that the reader takes to start, and the player to press, together."""
_LEEWAY = 1.25
"""A speed this many times outside the range is taken as its end. Any further is a slip."""
_PLAYERS, _SEED = 4, 2


class Calibration(Screen):
    closing = "listening-later"

    def __init__(self, session: Session, *, offered: bool = False) -> None:
        super().__init__(session)
        self._offered = offered
        self._started_at: float | None = None
        self._usual_seconds = 0.0

    def open(self) -> None:
        if self._offered:
            self.session.say("listening-offer")
        super().open()

    def state(self) -> list[Message]:
        return [self.preferences.say_keys("listening-how", "play", "leave")]

    def sheet(self) -> Sheet:
        # One button, whose name holds still: a reader would say a new one over the sample.
        press = partial(self.session.obey, Command("play"))
        button = Control("press", self.words.phrase("listening-button"), press)
        title = self.words.phrase("listening-measure")
        return super().sheet()._replace(title=title, controls=[button], current=button.id)

    def handle(self, command: Command) -> bool:
        session, started_at = self.session, self._started_at
        if command.name == "leave":
            session.back_out_of(self)
        elif session.intent.repeats.bounces:
            # Any answer would lengthen the sample.
            session.teller.unanswered_since = None
        elif started_at is not None:
            self._finish(session.now - started_at)
        elif command.name in ("play", "draw"):
            sample = self.words.say("listening-sample")
            self._started_at, self._usual_seconds = session.now, seconds_to_hear(sample.speech)
            session.tell(sample)
        else:
            self.resume()
        return True

    def tick(self) -> float | None:
        if self._started_at is None:
            return None
        longest = self._usual_seconds * USUAL_LISTENING / LISTENING[0] * _LEEWAY
        if self.session.now < (due := self._started_at + _REACTION + longest):
            return due
        self._refuse("listening-never")
        return None

    def type(self, key: str) -> bool:
        """While the sample runs, a key for the volume or the like would cut it short unseen."""
        if self._started_at is None:
            return False
        return self.handle(Command(self.command_for(key) or ""))

    def _finish(self, seconds: float) -> None:
        spoken = seconds - _REACTION
        if spoken * LISTENING[-1] * _LEEWAY < self._usual_seconds * USUAL_LISTENING:
            return self._refuse("listening-too-soon")
        speed = round(self._usual_seconds * USUAL_LISTENING / spoken / 10) * 10
        session = self.session
        session.adjuster.change("listening", max(LISTENING[0], min(speed, LISTENING[-1])))
        return session.close(self, lambda: session.push(_Result(session)))

    def _refuse(self, message: str) -> None:
        self._started_at = None
        self.session.intent.repeats.spend()
        self.session.prompt(message, "play", cue=Cue.REFUSED)


class _Result(Menu):
    """It plays a turn at the speed in force. Any key stops that."""

    title = "field-listening"

    def __init__(self, session: Session) -> None:
        acts: dict[str, Callable[[], None]] = {
            "listening-done": partial(session.close, self),
            "listening-faster": partial(self._step, faster=True),
            "listening-slower": partial(self._step, faster=False),
            "listening-again": lambda: session.close(self, lambda: session.push(again)),
        }
        again = Calibration(session)
        rows = [named_row(session, *row)._replace(answers=True) for row in acts.items()]
        super().__init__(session, rows)
        self._moves: Iterator[list[Message]] | None = None
        self._due, self._began_at_press = 0.0, 0

    def open(self) -> None:
        self.session.say("listening-now", speed=self.preferences["listening"])
        self.session.say("listening-turn")
        self._begin_turn()

    def _step(self, *, faster: bool) -> None:
        self.session.adjuster.step_listening(faster=faster)
        self._begin_turn()

    def _begin_turn(self) -> None:
        self._moves, self._began_at_press = _turn(self.preferences), self.session.intent.presses
        self._wait_for(self.session.teller.said)

    def _wait_for(self, messages: list[Message]) -> None:
        speed = self.preferences["listening"]
        spoken = sum(seconds_to_hear(message.speech, speed) for message in messages)
        self._due = self.session.now + spoken + self.preferences.pace

    def tick(self) -> float | None:
        session = self.session
        if self._began_at_press < session.intent.presses - session.intent.repeats.bounces:
            self._moves = None
        if self._moves and session.now >= self._due:
            if messages := next(self._moves, None):
                session.tell(*messages)
                self._wait_for(messages)
            else:
                self._moves = None
                self.resume()
        return self._due if self._moves else None


def _turn(preferences: Preferences) -> Iterator[list[Message]]:
    """The words for each bot's move, from the lead to the player's turn."""
    match, _ = Match(_PLAYERS).deal(Random(_SEED))
    seat = ((match.turn or 0) - 1) % _PLAYERS
    players = with_bots([], _PLAYERS, ["easy"])
    roster = Roster(match.rules, _PLAYERS, (Person(1, "", seat),), 1, players)
    while match.turn != seat:
        match, events = match.apply(match.moves[0])
        commentary = Commentary(preferences, roster, match.view(seat))
        yield commentary.of_events(
            [seen_by(each, seat) for each in events], brief=preferences.brief
        )

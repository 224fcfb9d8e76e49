"""Steps through the moves of a match that cost the player most."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pipspeak.controls import coaching
from pipspeak.controls.commands import Command
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Message
from pipspeak.protocol.choice import Choice
from pipspeak.session.effects import Think
from pipspeak.session.screens.menu import Menu, Row
from pipspeak.session.session import Session

if TYPE_CHECKING:
    from pipspeak.bots.review import Lesson

Choices = Sequence[Choice]


class Review(Menu):
    """Over a finished match, it leaves the match's own keys working, and h steps on."""

    def __init__(
        self,
        session: Session,
        choices: Choices,
        *,
        over_match: bool = False,
        game: str | None = None,
    ) -> None:
        super().__init__(session, ())
        self.overlay = over_match
        self.claims = frozenset() if over_match else Menu.claims
        self._choices = choices
        self._found: list[Lesson | None] = []
        self._told_at = session.now

    @property
    def _working(self) -> bool:
        return len(self._found) < len(self._choices)

    def open(self) -> None:
        self.session.say("review-start", count=len(self._choices))
        self._judge_next()

    def resume(self) -> None:
        """Whatever was above it has said that it closed."""

    def close(self) -> list[Message] | None:
        if self.overlay or self._working:
            return None
        return [self.words.say("review-end")] if self.rows else []

    def state(self) -> list[Message]:
        if self._working:
            count = len(self._choices)
            return [self.words.say("review-progress", done=len(self._found), count=count)]
        return super().state() if self.rows else [coaching.verdict(self.words, 0)]

    def handle(self, command: Command) -> bool:
        name = command.name
        steps_on = name == ("hint" if self.overlay else "play")
        if self.overlay and not steps_on:
            return bool(self.rows) and self.browse(command)
        if name == "leave" or (name == "play" and self.rows and self.place + 1 == len(self.rows)):
            self.session.close(self)
        elif not self.rows:
            self.session.recount(self.state)
        else:
            super().handle(Command("next") if steps_on else command)
        return True

    def _judge_next(self) -> None:
        if self._working:
            work = partial(coaching.find_lesson, *self._choices[len(self._found)][1:])
            self.session.request(Think(work), self._take, self._give_up, owner=self)
        else:
            self._conclude()

    def _take(self, lesson: "Lesson | None") -> None:
        self._found.append(lesson)
        now = self.session.now
        if self._working and now - self._told_at > coaching.SECONDS_BETWEEN_PROGRESS:
            self._told_at = now
            self.session.recount(self.state)
        self._judge_next()

    def _give_up(self, error: PipspeakError) -> None:
        self.session.refuse(error)
        self.session.close(self)

    def _conclude(self) -> None:
        session, lessons = self.session, coaching.costliest(self._found)
        self.rows = [Row(str(at), partial(self._label, each)) for at, each in enumerate(lessons)]
        if lessons:
            session.recount(lambda: [coaching.verdict(self.words, len(lessons))])
        session.recount(self.state)
        if len(lessons) > 1:
            key = self.preferences.key("hint" if self.overlay else "next")
            session.tell(self.preferences.say_keys("review-next", key=key))
        if not lessons and not self.overlay:
            session.close(self)

    def _label(self, lesson: "Lesson") -> str:
        return coaching.lesson_phrase(self.words, lesson)

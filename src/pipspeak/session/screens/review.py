"""Steps through the moves of a match that cost the player most. Each can be tried again."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pipspeak.controls import coaching
from pipspeak.controls.commands import BROWSING, Command
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Message
from pipspeak.protocol.choice import Choice
from pipspeak.session.jobs import STORING
from pipspeak.session.screens.menu import Menu, Row
from pipspeak.session.screens.playing_on import PlayOn, play_on_from
from pipspeak.session.screens.position import Position
from pipspeak.session.session import Board, Screen, Session
from pipspeak.session.sheet import Sheet

if TYPE_CHECKING:
    from pipspeak.bots.review import Attempt

Choices = Sequence[Choice]

_SECONDS_BEFORE_PROGRESS, _SECONDS_BETWEEN_PROGRESS = 2, 5
_ASKING = frozenset({"ends", "hand", "line", "counts", "scores", "rules", "unseen", "board", "run"})
_TRYING = frozenset({"fitting", "tile", "draw", "left", "right"})


class Review(Menu):
    """Over a finished match, it leaves the table's other keys working."""

    title = "review-title"

    def __init__(
        self,
        session: Session,
        choices: Choices,
        *,
        over_match: bool = False,
        game: str | None = None,
        play_on: PlayOn | None = None,
    ) -> None:
        """The findings are kept for the match at the table, or for `game`."""
        # It loads at first use, to keep the launch quick.
        from pipspeak.session.reviewing import Reviewing

        super().__init__(session, ())
        self.overlay = over_match
        self.claims = frozenset() if over_match else Menu.claims
        self._work = Reviewing(choices)
        self._game, self._play_on = game, play_on
        self._positions: list[Position] = []
        self._progress_at = session.now + _SECONDS_BEFORE_PROGRESS
        self._awaits_lesson = True
        """The player is waiting for one that has yet to be found."""
        self._counted_at = -2

    @property
    def _working(self) -> bool:
        return not self._work.is_done

    @property
    def takes_undo(self) -> bool:
        return self._play_on is not None

    def open(self) -> None:
        self.session.say("review-start", count=len(self._work.choices))
        self._judge_next()

    def resume(self) -> None:
        """Whatever was above it has said that it closed."""

    def close(self) -> list[Message] | None:
        if self.overlay or (self._working and not self.rows):
            return None
        return [self.words.say("review-end")] if self.rows else []

    def state(self) -> list[Message]:
        if self._working and self._awaits_lesson:
            done, count = len(self._work.found), len(self._work.choices)
            return [self.words.say("review-progress", done=done, count=count)]
        if not self.rows:
            return [coaching.verdict(self.words, 0)]
        return [self.words.message(self._label(self.place))]

    def sheet(self) -> Sheet:
        """One lesson at a time, so that each button answers for the one that was heard."""
        sheet = super().sheet()._replace(title=self.words.phrase(self.title), back=self._leave)
        if not self.rows:
            return sheet
        steps = [self.button(f"lesson-{step}", step) for step in ("next", "previous")]
        asking = self._positions[self.place].buttons()
        lesson = sheet.controls[self.place]
        asking[:0] = [self.button("play-on", "undo")] if self._play_on else []
        return sheet._replace(
            controls=[lesson, *steps[: len(self.rows) - 1 + self._working], *asking]
        )

    def board(self) -> Board | None:
        return self._positions[self.place].board() if self.rows else None

    def handle(self, command: Command) -> bool:
        session, name = self.session, command.name
        # After v, the history keys read on through a long table, as they do in a game.
        self.claims = frozenset() if self.overlay or name == "line" else Menu.claims
        self._awaits_lesson = not self.rows
        if self.overlay and self._is_for_the_table(command):
            return False
        if name == "leave":
            self._leave()
        elif not self.rows:
            session.recount(self.state)
        elif name == "undo":
            self._take_over()
        elif name in _ASKING or (name == "number" and self._follows_counting()):
            self._ask(command)
        elif name == "play" or name in _TRYING:
            self._try_again(None if name == "play" else command)
        elif self._working and name in ("hint", "next", "later", "last"):
            self._awaits_lesson = True
            self._tell_progress()
        elif name == "hint":
            self.browse(Command("next"))
        elif not self.browse(command) and not self.jump(command):
            session.prompt("review-keys", "next", "play", "leave")
        return True

    def _is_for_the_table(self, command: Command) -> bool:
        name, typed = command.name, command.by_key
        if name == "leave":
            # Escape goes back to the table, and q quits it.
            return not (typed and command.argument != "q")
        if name == "play" or name in _TRYING:
            return not (self.rows and (typed or name != "play"))
        return name not in ("hint", "undo") and not (self.rows and name in _ASKING | BROWSING)

    def _leave(self) -> None:
        if self.overlay:
            self.session.say("review-end")
        self.session.close(self)
        if self.overlay:
            self.session.recount(self.session.screens[-1].state)

    def _take_over(self) -> None:
        play_on_from(self.session, self._play_on, self._positions[self.place].lesson.view)

    def _follows_counting(self) -> bool:
        return self.session.intent.presses == self._counted_at + 1

    def _ask(self, command: Command) -> None:
        if command.name in ("unseen", "number"):
            self._counted_at = self.session.intent.presses
        self._positions[self.place].handle(command)

    def _try_again(self, first: Command | None = None) -> None:
        position, self._awaits_lesson = self._positions[self.place], False
        if first is None:
            self.session.prompt("review-try", "leave")
            self.session.recount(position.state)
        self.session.push(trying := _Trying(self, position, self._take_over))
        if first:
            trying.handle(first)

    def _judge_next(self) -> None:
        if self._working:
            self.session.request(self._work.step(), self._take, self._give_up, owner=self)
        else:
            self._conclude()

    def _take(self, _: None) -> None:
        if self._working and self._work.told and not self.rows:
            self._add_lessons()
            self._tell_first()
        elif self._working and self._awaits_lesson and self.session.now > self._progress_at:
            self._tell_progress()
        self._judge_next()

    def _tell_progress(self) -> None:
        self._progress_at = self.session.now + _SECONDS_BETWEEN_PROGRESS
        self.session.recount(self.state)

    def _give_up(self, error: PipspeakError) -> None:
        self.session.refuse(error)
        self.session.close(self)

    def _conclude(self) -> None:
        session, found, heard_first = self.session, self._work.findings, bool(self.rows)
        if self._game is not None:
            session.request(session.home.library.keep_findings(self._game, found), owner=STORING)
        elif self.overlay:
            session.request(session.home.games.keep_findings(found), owner=STORING)
        self._add_lessons()
        if not heard_first or session.screens[-1] is self:
            session.recount(lambda: [coaching.verdict(self.words, len(self.rows))])
        if not heard_first and self.rows:
            self._tell_first()
        elif self._awaits_lesson and len(self.rows) > 1:
            self.place = 1
            session.recount(self.state)
        elif not self.rows and not self.overlay:
            session.close(self)

    def _add_lessons(self) -> None:
        work = self._work
        self._positions += [
            Position(self.session, work.choices[0].players, lesson, self._compare)
            for lesson in work.lessons[len(self._positions) :]
        ]
        self.rows = [
            Row(str(place), partial(self._label, place), self._try_again)
            for place in range(len(self._positions))
        ]

    def _tell_first(self) -> None:
        self._awaits_lesson = False
        self.session.recount(self.state)
        offer = "review-next" if self._working or len(self.rows) > 1 else "review-only"
        self.session.prompt(offer, "next", "play")
        if self._play_on and "undo" not in self.preferences.known and not self.preferences.buttons:
            self.preferences.known.add("undo")
            self.session.prompt("play-on-offer", "undo")

    def _compare(self, attempt: "Attempt") -> None:
        if worse := attempt.lesson:
            position = self._positions[self.place]
            self.session.recount(lambda: [coaching.answer(position.names, worse)])

    def _label(self, place: int) -> str:
        """Its number comes first, since its last word may be a number too."""
        position, count = self._positions[place], len(self._positions)
        lesson = coaching.lesson_phrase(position.names, position.lesson)
        if count == 1:
            return lesson
        return self.words.phrase("lesson-numbered", place=place + 1, count=count, lesson=lesson)


class _Trying(Screen):
    closing = "review-back"

    def __init__(self, review: Review, position: Position, take_over: Callable[[], None]) -> None:
        super().__init__(review.session)
        self._review, self._position, self._take_over = review, position, take_over

    @property
    def takes_undo(self) -> bool:
        return self._review.takes_undo

    def open(self) -> None:
        """The review has spoken for it, or the key that opened it will."""

    def close(self) -> None:
        self._position.close()

    def state(self) -> list[Message]:
        return self._position.state()

    def board(self) -> Board:
        return self._position.board()

    def sheet(self) -> Sheet:
        title = self.words.phrase("review-try-title")
        controls = [self.button("practice-answer", "hint"), *self._position.buttons()]
        return super().sheet()._replace(title=title, controls=controls)

    def handle(self, command: Command) -> bool:
        if command.name == "hint":
            self._position.give_answer()
        elif command.name == "undo":
            self._take_over()
        elif not self._position.handle(command):
            if command.name == "leave":
                self.session.back_out_of(self)
            else:
                self.session.prompt("review-try", "leave")
        return True

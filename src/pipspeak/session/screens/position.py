"""A position outside any match. Its keys are a game's, but a move is only judged, never made."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pipspeak.bots.study import judge_attempt
from pipspeak.controls import coaching
from pipspeak.controls.commands import MOVING, Command
from pipspeak.controls.commentary import Commentary
from pipspeak.engine import Move
from pipspeak.engine.player import Player
from pipspeak.narration.games.wording import capital
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names
from pipspeak.protocol.roster import Person, Roster
from pipspeak.session.screens.play import PlayScreen
from pipspeak.session.session import Board, Screen, Session
from pipspeak.session.sheet import Control
from pipspeak.session.tasks import think

if TYPE_CHECKING:
    from pipspeak.bots.review import Attempt, Lesson

_ASKED_BY_BUTTON = ("ends", "hand", "counts", "line", "unseen")


class Position(Screen):
    """A review or Practice holds it, and is handed each attempt once it has been judged."""

    def __init__(
        self,
        session: Session,
        players: Sequence[Player],
        lesson: "Lesson",
        on_attempt: Callable[["Attempt"], None],
    ) -> None:
        super().__init__(session)
        view = lesson.view
        assert view.seat is not None
        me = Person(1, players[view.seat].name, view.seat)
        roster = Roster(view.rules, len(players), (me,), me.id, tuple(players))
        commentary = Commentary(self.preferences, roster, view)
        self.lesson = lesson
        self._play = PlayScreen(session, commentary, self._try)
        self._on_attempt = on_attempt

    @property
    def names(self) -> Names:
        return self._play.commentary.names

    def state(self) -> list[Message]:
        phrase = coaching.position_phrase(self.names, self.lesson.view)
        return [*self._partners(), self.words.message(capital(phrase))]

    def _partners(self) -> list[Message]:
        """Who played what cannot be asked, so a partner's strong numbers are told."""
        from pipspeak.bots.teamwork import strong_numbers

        view, words, told = self.lesson.view, self.words, []
        assert view.seat is not None
        for seat, tiles in enumerate(view.counts):
            is_ours = view.rules.team_of(seat) == view.rules.team_of(view.seat)
            if is_ours and tiles and seat != view.seat:
                name, shown = self.names.of(seat), sorted(strong_numbers(view, seat))
                told.append(
                    words.say(
                        "position-partner-shows", name=name, numbers=words.listing(shown, "and")
                    )
                    if shown
                    else words.say("partners", count=1, names=name)
                )
        return told

    def board(self) -> Board:
        return self._play.board()

    def buttons(self) -> list[Control]:
        """For a page, which has no table here to bring them."""
        return [self.button(f"button-{command}", command) for command in _ASKED_BY_BUTTON]

    def close(self) -> None:
        self.session.jobs.abandon(self)
        self._play.selection.start_over(self.lesson.view.hand)

    def handle(self, command: Command) -> bool:
        if command.name in MOVING and self.session.jobs.awaited(self):
            self.session.say("one-moment")
            return True
        return self._play.handle(command)

    def give_answer(self) -> None:
        self.close()
        self._play.take_hint(self.lesson.better)
        self.session.recount(lambda: [coaching.answer(self.names, self.lesson)])

    def _try(self, move: Move) -> None:
        work = partial(judge_attempt, self.lesson, move)
        self.session.request(think(work), self._tell_attempt, owner=self)

    def _tell_attempt(self, attempt: "Attempt") -> None:
        session = self.session
        # The tile and the end that were chosen for this attempt are not meant for the next.
        self._play.follow(self.lesson.view)
        self._play.selection.named = False
        if attempt.is_best:
            session.say("tried-best", Cue.PLAY)
            session.recount(lambda: [coaching.answer(self.names, self.lesson)])
        elif worse := attempt.lesson:
            session.recount(lambda: [coaching.costs_more(self.names, worse)])
        else:
            session.recount(lambda: [coaching.not_worse(self.names, self.lesson, attempt)])
        self._on_attempt(attempt)

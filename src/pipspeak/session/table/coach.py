"""The hint in a match, and the review after it."""

from functools import partial
from typing import TYPE_CHECKING

from pipspeak.bots.study import find_advice
from pipspeak.controls import hints
from pipspeak.engine import Play, View
from pipspeak.engine.kinds import UNAIDED
from pipspeak.engine.player import people
from pipspeak.narration.message import Cue
from pipspeak.session.screens.play import PlayScreen
from pipspeak.session.session import Session
from pipspeak.session.table.seat import Seat
from pipspeak.session.tasks import think

if TYPE_CHECKING:
    from pipspeak.bots.coach import Advice
    from pipspeak.session.screens.review import Choices, Review


class Coach:
    def __init__(self, session: Session, play: PlayScreen, seat: Seat) -> None:
        self._session = session
        self._play, self._seat = play, seat
        self._review: Review | None = None

    @property
    def is_thinking(self) -> bool:
        """A key that moves is then meant for the hint, which has yet to name its tile."""
        return bool(self._session.jobs.awaited(self))

    def help(self) -> None:
        session, now = self._session, self._play.commentary
        if now.view.winners and now.offers_review:
            session.request(session.home.games.choices(), self._open_review, owner=self)
        elif len(people(now.roster.players)) > 1:
            session.say("hints-off", Cue.REFUSED)
        elif now.kind in UNAIDED:
            session.say(f"hints-off-{now.kind}", Cue.REFUSED)
        elif not now.view.moves:
            session.recount(partial(now.state, Cue.REFUSED))
        elif not self.is_thinking:
            session.request(think(partial(find_advice, now.view)), self._tell, owner=self)

    def drop_hint(self) -> None:
        """A hint would mislead once the position has passed, or the player has chosen a tile."""
        self._session.jobs.abandon(self)

    def stop(self) -> None:
        self.drop_hint()
        if self._review in self._session.screens and self._review is not None:
            self._session.close(self._review)

    def _tell(self, advice: "Advice") -> None:
        now = self._play.commentary
        self._play.take_hint(advice.move)
        if advice.next_best and not isinstance(advice.move, Play):
            # The hint has named a tile that it advises against, and which is not selected.
            self._play.selection.named = False
        self._session.report(lambda: [hints.hint(now.names, now.view, advice)])

    def _open_review(self, choices: "Choices") -> None:
        from pipspeak.session.screens.review import Review

        def play_on(view: View) -> None:
            self._seat.move_to(partial(self._session.home.practice_matches.play_on, None, view))

        self._review = Review(self._session, choices, over_match=True, play_on=play_on)
        self._session.push(self._review)

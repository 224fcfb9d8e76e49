"""Ends a shared match: decides its outcomes, counts it, and gives its players their records."""

from collections.abc import Iterable

from pipspeak.engine.outcome import Outcome, Outcomes
from pipspeak.engine.standing import decide
from pipspeak.protocol.news import Change
from pipspeak.table.announcer import Announcer
from pipspeak.table.backlog import Backlog
from pipspeak.table.finished import FinishedMatch, overrule
from pipspeak.table.seating import Seating
from pipspeak.table.seeded_match import SeededMatch


class Ending:
    def __init__(
        self, seating: Seating, backlog: Backlog, news: Announcer, finished: FinishedMatch | None
    ) -> None:
        self._seating, self._backlog, self._news = seating, backlog, news
        self.finished = finished

    def decide(self, match: SeededMatch, walked_out: Iterable[int] = ()) -> None:
        """Once its moves have finished it, or earlier if anyone has `walked_out`."""
        seating, forfeits = self._seating, dict.fromkeys(walked_out, Outcome.WALKED_OUT)
        # A match that stops early is lost only by those who left it.
        if seating.entrants and not forfeits:
            moves = self._backlog.log.moves
            forfeits = seating.entrants.played_by_bots(moves, seating.present_seats)
        self._end_as(match, decide(match.state.view(None), forfeits))

    def count(self) -> None:
        if finished := self.finished:
            seating = self._seating
            players = seating.roster(finished.match.header.players).players
            seating.count([player.name for player in players], finished.outcomes, finished.at)
            self._news.announce(Change.TALLY)
            for member in seating.connected:
                self._news.record(member, finished)

    def take_up(self, match: SeededMatch) -> None:
        """After a restart. A match counts once, even if the server stopped as it ended."""
        if self._seating.counted_at >= self._backlog.at:
            self._end_as(match, self._seating.outcomes)
        elif match.state.winners:
            self.decide(match)
            self.count()

    def abandon(self, match: SeededMatch) -> bool:
        """True if it was rated, and is now lost by whoever went first."""
        entrants = self._seating.entrants
        if blamed := entrants.first_to_go(match.state.out) if entrants and entrants.rated else []:
            self.decide(match, blamed)
        return bool(blamed)

    def _end_as(self, match: SeededMatch, outcomes: Outcomes) -> None:
        backlog = self._backlog
        backlog.at += overrule(match, backlog.log, outcomes)
        if match.state.winners:
            self.finished = FinishedMatch(match, backlog.log, backlog.at, outcomes)

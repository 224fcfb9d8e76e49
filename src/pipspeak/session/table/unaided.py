"""What a ladder match and a daily deal add to a table: their results, and what follows them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import PurePath

from pipspeak.controls.commentary import Commentary
from pipspeak.engine.kinds import MatchKind
from pipspeak.narration import ladder_words
from pipspeak.narration.daily_words import DayResult
from pipspeak.narration.message import Message
from pipspeak.narration.words import Words
from pipspeak.results.ladder import rung_of, standing
from pipspeak.results.summary import Summary
from pipspeak.session.day_result import copy_result, day_result
from pipspeak.session.library_effects import GameList
from pipspeak.session.screens.tally import with_every_game
from pipspeak.session.session import Session
from pipspeak.session.table.seat import Seat

Phrases = Callable[[Words], list[str]]
Tell = Callable[[Phrases | None], None]


class Unaided(ABC):
    def __init__(self, session: Session, seat: Seat) -> None:
        self._session, self._seat = session, seat

    def introduce(self, now: Commentary) -> None:  # noqa: B027
        """After the table's opening words."""

    @abstractmethod
    def _find_result(self, listing: GameList, match: Summary, tell: Tell) -> None: ...

    @abstractmethod
    def go_on(self, now: Commentary) -> None:
        """The key that would deal again has been pressed after the end."""

    @property
    def to_copy(self) -> str:
        return ""

    def copy(self) -> None:
        self._session.say("unused-key")

    def stop(self) -> None:
        self._session.jobs.abandon(self)

    def tell_result(self, now: Commentary, then: Callable[[], None]) -> None:
        """The table's prompt follows it, or stands alone if the match was not stored."""

        def tell(phrases: Phrases | None = None) -> None:
            def result() -> list[Message]:
                words = session.preferences.words
                return [*map(words.message, phrases(words) if phrases else ()), now.awaited()]

            session.report(result)
            then()

        def take(listing: GameList) -> None:
            own = (e for e in listing.summaries if PurePath(e.id).name == self._seat.own.record)
            if (match := next(own, None)) and match.is_decided and match.counts:
                self._find_result(listing, match, tell)
            else:
                tell()

        session = self._session
        with_every_game(session, self, take, lambda _: tell())


class LadderMatch(Unaided):
    def introduce(self, now: Commentary) -> None:
        def how() -> list[Message]:
            words, level = now.preferences.words, now.roster.players[1].bot or ""
            return [words.message(ladder_words.how_it_plays(words, level, now.view.rules.game))]

        if self._seat.own.meets_rival:
            self._session.report(how)

    def _find_result(self, listing: GameList, match: Summary, tell: Tell) -> None:
        tell(ladder_result(listing, match))

    def go_on(self, now: Commentary) -> None:
        self._seat.move_to(partial(self._session.home.ladder.start, now.view.rules.game, None))


def ladder_result(listing: GameList, match: Summary) -> Phrases | None:
    if (level := rung_of(match)) is None:
        return None
    matches, game = listing.summaries, match.lineup.game
    before = standing((each for each in matches if each is not match), game)
    return partial(
        ladder_words.after_match, before=before, now=standing(matches, game), level=level
    )


class DailyMatch(Unaided):
    def __init__(self, session: Session, seat: Seat) -> None:
        super().__init__(session, seat)
        self._result: DayResult | None = None
        if day := seat.own.day:
            # Found while the match is played, so that the result need not wait for it.
            session.request(session.home.daily.par(day), failed=lambda _: None)

    @property
    def to_copy(self) -> str:
        return self._result.to_share(self._session.preferences.words) if self._result else ""

    def copy(self) -> None:
        if self._result:
            copy_result(self._session, self._result)
        else:
            self._session.say("daily-nothing-to-copy")

    def _find_result(self, listing: GameList, match: Summary, tell: Tell) -> None:
        def take(day: date, par: int) -> None:
            result = self._result = day_result(listing, day, par)
            is_first = result.first_try is match
            tell(result.in_full if is_first else partial(result.of_a_repeat, repeat=match))

        if match.day:
            self._session.request(
                self._session.home.daily.par(match.day),
                partial(take, match.day),
                lambda _: tell(None),
                self,
            )
        else:
            tell(None)

    def go_on(self, now: Commentary) -> None:
        self._session.tell(now.awaited())


def unaided_match(session: Session, seat: Seat) -> Unaided:
    return (LadderMatch if seat.own.kind is MatchKind.LADDER else DailyMatch)(session, seat)

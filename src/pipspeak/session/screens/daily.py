"""The way into a day's deal, and what can be done with one that is done."""

from datetime import date, timedelta
from functools import partial

from pipspeak.narration import dates
from pipspeak.narration.daily_words import DayResult
from pipspeak.results.daily import tries_by_day
from pipspeak.session.day_result import copy_result, day_result
from pipspeak.session.library_effects import GameList
from pipspeak.session.screens.continuing import way_to_play_on
from pipspeak.session.screens.listing import with_games
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.screens.review import Choices, Review
from pipspeak.session.session import Screen, Session
from pipspeak.session.sheet import Control
from pipspeak.session.table.screen import sit_down

_EARLIER_DAYS = 14


def is_done(listing: GameList, day: date) -> bool:
    return any(first.is_decided for first in tries_by_day(listing.summaries).get(day, [])[:1])


def offer_todays_deal(asker: Screen) -> None:
    with_games(asker, lambda listing: _open_day(asker.session, listing, listing.now.date(), None))


def _open_day(session: Session, listing: GameList, day: date, lowest: Screen | None) -> None:
    """A match closes the `lowest` of these screens, since it makes them out of date."""

    def show(par: int) -> None:
        session.push(DoneDay(session, listing, day_result(listing, day, par), lowest))

    if not is_done(listing, day):
        sit_down(session, partial(session.home.daily.play, day), lowest)
    elif not session.jobs.awaited(top := session.screens[-1]):
        session.request(session.home.daily.par(day), show, owner=top)


class _Days(Menu):
    def holds_keys(self) -> bool:
        return bool(self.session.jobs.awaited(self))


class DoneDay(_Days):
    title = "kind-daily"

    def __init__(
        self, session: Session, listing: GameList, result: DayResult, lowest: Screen | None = None
    ) -> None:
        self._listing, self._result, self._lowest = listing, result, lowest or self
        copy = named_row(session, "daily-copy", partial(copy_result, session, result))
        again = partial(session.home.daily.play, result.day)
        rows = [
            Row("result", lambda: " ".join(result.in_full(self.words))),
            copy._replace(answers=True, on_page=self._copy_button),
            named_row(session, "game-review", self._review),
            named_row(session, "daily-again", partial(sit_down, session, again, self._lowest)),
        ]
        earlier = [] if lowest else [named_row(session, "daily-earlier", self._list_earlier_days)]
        super().__init__(session, [*rows, *earlier])

    def _copy_button(self) -> Control:
        copy, line = (
            partial(copy_result, self.session, self._result),
            self._result.to_share(self.words),
        )
        return Control("", self.words.phrase("daily-copy"), copy, copies=line)

    def _review(self) -> None:
        def review(choices: Choices) -> None:
            session.push(Review(session, choices, game=game, play_on=way_to_play_on(session, game)))

        session, game = self.session, self._result.first_try.id
        if not session.jobs.awaited(self):
            session.request(session.home.library.choices(game), review, owner=self)

    def _list_earlier_days(self) -> None:
        def row(day: date) -> Row:
            def label() -> str:
                named = dates.day(self.words, day)
                return self.words.phrase("daily-day-done", day=named) if done else named

            done = is_done(listing, day)
            return Row(str(day), label, partial(_open_day, session, listing, day, self))

        session, listing = self.session, self._listing
        days = (listing.now.date() - timedelta(back) for back in range(1, _EARLIER_DAYS + 1))
        session.push(_Days(session, [*map(row, days)]))

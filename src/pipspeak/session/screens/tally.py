"""The one line of statistics at a match's end."""

from collections.abc import Callable

from pipspeak.controls.commentary import Commentary
from pipspeak.narration.message import Message
from pipspeak.results.summary import Lineup
from pipspeak.session.jobs import Failed
from pipspeak.session.library_effects import GameList
from pipspeak.session.session import Session


def with_every_game(
    session: Session, owner: object, then: Callable[[GameList], None], failed: Failed
) -> None:
    """It waits in silence for any that are unread."""

    def ask() -> None:
        listing = session.home.library.list_games(1)
        session.request(listing, lambda got: ask() if got.unread else then(got), failed, owner)

    ask()


def tell_tally(session: Session, ended: Commentary, owner: object) -> None:
    """Call it once the match's record is kept. Nothing is said if the player has moved on."""
    view = ended.view
    lineup = Lineup(view.rules, ended.roster.players, view.seat)

    def take(listing: GameList) -> None:
        # Loaded now, since a game's first word must not wait for its last.
        from pipspeak.narration.statistics_words import after_match
        from pipspeak.results.statistics import statistics

        def line() -> list[Message]:
            words = session.preferences.words
            return [words.message(said)] if (said := after_match(words, figures, lineup)) else []

        if (board := session.board()) and board.view == view:
            figures = statistics(listing.summaries)
            # In passing, so that "say again" still gives the result.
            session.history.add(line)
            session.teller.mention(*line())

    if view.seat is not None:
        with_every_game(session, owner, take, lambda _: None)

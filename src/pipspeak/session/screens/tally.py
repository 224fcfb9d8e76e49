"""The one line of statistics at a match's end."""

from pipspeak.controls.commentary import Commentary
from pipspeak.narration.message import Message
from pipspeak.results.summary import Lineup, Summary
from pipspeak.session.library_effects import GameList
from pipspeak.session.session import Session


def tell_tally(session: Session, ended: Commentary, owner: object) -> None:
    """Call it once the match's record is kept. Nothing is said if the player has moved on."""
    view = ended.view
    lineup = Lineup(view.rules, ended.roster.players, view.seat)

    def ask() -> None:
        session.request(session.home.library.list_games(1), take, lambda _: None, owner=owner)

    def take(listing: GameList) -> None:
        # Loaded now, since a game's first word must not wait for its last.
        from pipspeak.narration.past_games import after_match
        from pipspeak.results.statistics import statistics

        board = session.board()
        if board is None or board.view != view:
            return None
        if listing.unread:
            return ask()
        figures = statistics(game for game in listing.games if isinstance(game, Summary))

        def line() -> list[Message]:
            words = session.preferences.words
            return [words.message(said)] if (said := after_match(words, figures, lineup)) else []

        # In passing, so that "say again" still gives the result.
        session.history.add(line)
        return session.teller.mention(*line())

    if view.seat is not None:
        ask()

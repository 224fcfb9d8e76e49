"""Gives up a ladder match or a daily deal."""

from collections.abc import Callable

from pipspeak.session.library_effects import GameList
from pipspeak.session.screens.tally import with_every_game
from pipspeak.session.session import Screen
from pipspeak.session.table.unaided import ladder_result


def resign(asker: Screen, game: str, then: Callable[[GameList], None]) -> None:
    def tell(listing: GameList) -> None:
        match = next((each for each in listing.summaries if each.id == game), None)
        if match and match.is_decided:
            words, result = session.preferences.words, ladder_result(listing, match)
            session.say("resigned")
            session.tell(*map(words.message, result(words) if result else ()))
        then(listing)

    def list_games(_: None) -> None:
        with_every_game(session, asker, tell, session.refuse)

    session = asker.session
    if not session.jobs.awaited(asker):
        session.request(session.home.games.resign(game), list_games, owner=asker, irrevocable=True)

"""The list of unfinished games."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from pipspeak.engine import PipspeakError
from pipspeak.narration.past_games import game_label
from pipspeak.narration.problems import cannot_open
from pipspeak.results.summary import Summary
from pipspeak.session.friends.returning import ask_for_tables
from pipspeak.session.library_effects import GameList
from pipspeak.session.screens.listing import with_games
from pipspeak.session.screens.menu import Menu, Row
from pipspeak.session.screens.playing_on import PlayOn
from pipspeak.session.session import Screen, Session
from pipspeak.session.table.screen import sit_down

Listed = Summary | PipspeakError


def offer_unfinished(asker: Screen) -> None:
    def offer(tables: Sequence[Row], listing: GameList) -> None:
        if listing.games or tables:
            session.push(ContinueMenu(session, listing, tables))
        else:
            session.say("continue-none")

    session = asker.session
    ask_for_tables(
        session, asker, lambda tables: with_games(asker, partial(offer, tables), unfinished=True)
    )


class ContinueMenu(Menu):
    of_account = True

    def __init__(self, session: Session, listing: GameList, tables: Sequence[Row]) -> None:
        rows = [
            Row(
                id_of(game),
                partial(label, session, game, listing.now, all_unfinished=True),
                partial(resume, self, game),
            )
            for game in listing.games
        ]
        super().__init__(session, [*rows, *tables])


def id_of(game: Listed) -> str:
    return game.id if isinstance(game, Summary) else str(game.details["path"])


def label(session: Session, game: Listed, now: datetime, *, all_unfinished: bool = False) -> str:
    words = session.preferences.words
    if isinstance(game, Summary):
        return game_label(words, game, now, all_unfinished=all_unfinished)
    return cannot_open(words, game)


def resume(listed_in: Screen, game: Listed) -> None:
    session = listed_in.session
    if isinstance(game, PipspeakError):
        session.refuse(game)
    else:
        sit_down(session, partial(session.home.games.resume, game.id), listed_in)


def way_to_play_on(session: Session, game: str) -> PlayOn:
    """The lesson or the replay stays beneath, to come back to."""
    return lambda view: sit_down(
        session, partial(session.home.practice_matches.play_on, game, view)
    )

"""A game's ratings. The player's own place comes first."""

from functools import partial

from pipspeak.engine.games import GAME_NAMES
from pipspeak.narration import club_words
from pipspeak.protocol.club import Ladder, ReadLadder
from pipspeak.session.screens.menu import Menu, Row
from pipspeak.session.session import Screen, Session


def open_ratings(session: Session, game: str, *, signed_in: bool) -> None:
    def show(ladder: Ladder) -> None:
        if isinstance(asker, _Ratings):
            session.dismiss(asker)
        session.push(_Ratings(session, game, ladder, signed_in))

    asker: Screen = session.screens[-1]
    session.request(session.home.club.ask(ReadLadder(game)), show, owner=asker)


class _Ratings(Menu):
    title = "club-ratings"

    def __init__(self, session: Session, game: str, ladder: Ladder, signed_in: bool) -> None:
        def other_game(other: str) -> Row:
            return Row(
                other,
                lambda: self.words.phrase(
                    "club-ratings-of", game=club_words.game(self.words, other)
                ),
                partial(open_ratings, session, other, signed_in=signed_in),
            )

        def place(at: int) -> str:
            return self.words.phrase("club-place", **ladder.top[at]._asdict())

        rows = [
            Row("own", lambda: club_words.own_place(self.words, game, ladder, signed_in)),
            *(Row(f"place-{at}", partial(place, at)) for at in range(len(ladder.top))),
            *(other_game(other) for other in GAME_NAMES if other != game),
        ]
        super().__init__(session, rows)

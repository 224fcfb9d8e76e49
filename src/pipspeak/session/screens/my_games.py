"""Every kept game, to continue, replay, review or delete."""

from collections.abc import Callable
from functools import partial

from pipspeak.controls.commands import Command
from pipspeak.engine import PipspeakError
from pipspeak.engine.kinds import MatchKind
from pipspeak.engine.player import people
from pipspeak.results.daily import tries_by_day
from pipspeak.results.summary import Summary
from pipspeak.session.library_effects import GameList, Moments
from pipspeak.session.screens.continuing import Listed, id_of, label, resume, way_to_play_on
from pipspeak.session.screens.listing import with_games
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.screens.question import Question
from pipspeak.session.screens.replay import Replay
from pipspeak.session.screens.review import Choices, Review
from pipspeak.session.session import Screen, Session
from pipspeak.session.tasks import Effect, Result

_LEAPS = {"later": 10, "earlier": -10}


def offer_my_games(asker: Screen) -> None:
    def offer(listing: GameList) -> None:
        if listing.games:
            asker.session.push(MyGames(asker.session, listing))
        else:
            asker.session.say("games-none")

    with_games(asker, offer)


def download(session: Session, game: str) -> None:
    session.request(session.home.library.download(game), lambda _: session.say("page-downloading"))


class MyGames(Menu):
    """The latest begun first, and the damaged last."""

    of_account = True

    def __init__(self, session: Session, listing: GameList) -> None:
        super().__init__(session, ())
        self.show(listing)

    def show(self, listing: GameList) -> None:
        firsts = {tries[0].id for tries in tries_by_day(listing.summaries).values()}
        self.rows = [
            Row(
                id_of(game),
                partial(label, self.session, game, listing.now),
                partial(self._open, game, id_of(game) in firsts),
            )
            for game in listing.games
        ]
        self.place = min(self.place, len(self.rows) - 1)

    def handle(self, command: Command) -> bool:
        if command.name in _LEAPS:
            self.place = min(max(self.place + _LEAPS[command.name], 0), len(self.rows) - 1)
            self.resume()
        elif command.name == "help":
            self.session.prompt("games-keys", "next", "later", "play", "leave")
        else:
            super().handle(command)
        return True

    def drop(self, game: Listed, closing: Screen) -> None:
        session = self.session
        session.say("game-deleted")
        if rows := [row for row in self.rows if row.id != id_of(game)]:
            self.rows, self.place = rows, min(self.place, len(rows) - 1)
        session.close(closing if rows else self)

    def _open(self, game: Listed, is_first_try: bool) -> None:
        is_rated = isinstance(game, Summary) and game.kind is MatchKind.LADDER
        self.session.push(OneGame(self, game, stays=is_first_try or is_rated))


class OneGame(Menu):
    def __init__(self, games: MyGames, game: Listed, *, stays: bool) -> None:
        """One that `stays` can be resigned and not deleted, or its result could be undone."""
        self._games, self._id, self._play_on = games, id_of(game), None
        session, library = games.session, games.session.home.library
        acts: dict[str, Callable[[], None]] = {}
        if isinstance(game, PipspeakError):
            acts["game-why-damaged"] = partial(session.refuse, game)
        else:
            if not game.winners and len(people(game.lineup.players)) == 1:
                acts["game-continue"] = partial(resume, games, game)
            acts["game-replay"] = partial(self._read, library.replay, self._replay)
            if game.lineup.seat is not None:
                self._play_on = way_to_play_on(session, game.id) if game.is_decided else None
                acts["game-review"] = partial(self._read, library.choices, self._review)
        if session.preferences.buttons:
            acts["page-download"] = partial(download, session, id_of(game))
        if not stays:
            acts["game-delete"] = partial(
                self._ask_first, "game-delete", partial(self._delete, game)
            )
        elif "game-continue" in acts:
            acts["game-resign"] = partial(self._ask_first, "game-resign", self._resign)
        super().__init__(session, [named_row(session, *act) for act in acts.items()])

    def holds_keys(self) -> bool:
        return bool(self.session.jobs.awaited(self))

    def _read(
        self, effect: Callable[[str], Effect[Result]], done: Callable[[Result], None]
    ) -> None:
        """A second press opens nothing twice."""
        if not self.session.jobs.awaited(self):
            self.session.request(effect(self._id), done, owner=self)

    def _ask_first(self, message: str, act: Callable[[Screen], None]) -> None:
        self.session.push(Question(self.session, message, act))

    def _delete(self, game: Listed, question: Screen) -> None:
        session = self.session
        deleting = session.home.library.delete(self._id)
        session.request(
            deleting, lambda _: self._games.drop(game, self), owner=question, irrevocable=True
        )

    def _resign(self, question: Screen) -> None:
        from pipspeak.session.screens.resigning import resign

        resign(
            question, self._id, lambda now: self.session.close(self, partial(self._games.show, now))
        )

    def _replay(self, moments: Moments) -> None:
        if moments.steps:
            self.session.push(Replay(self.session, moments, self._play_on))
        else:
            self.session.say("replay-empty")

    def _review(self, choices: Choices) -> None:
        self.session.push(Review(self.session, choices, game=self._id, play_on=self._play_on))

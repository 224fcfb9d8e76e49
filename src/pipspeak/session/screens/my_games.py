"""Every kept game, to continue, replay, review or delete."""

from collections.abc import Callable
from functools import partial

from pipspeak.controls.commands import Command
from pipspeak.engine import PipspeakError
from pipspeak.engine.player import people
from pipspeak.session.library_effects import GameList, Moments
from pipspeak.session.screens.continuing import Listed, id_of, label, resume
from pipspeak.session.screens.listing import with_games
from pipspeak.session.screens.menu import Menu, Row, named_row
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
        rows = [
            Row(id_of(game), partial(label, session, game, listing.now), partial(self._open, game))
            for game in listing.games
        ]
        super().__init__(session, rows)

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

    def _open(self, game: Listed) -> None:
        self.session.push(OneGame(self, game))


class _Asking(Menu):
    """Asks for one thing at a time, so that a second press opens nothing twice."""

    def ask(
        self, effect: Callable[[str], Effect[Result]], game: str, done: Callable[[Result], object]
    ) -> None:
        if not self.session.jobs.awaited(self):
            self.session.request(effect(game), done, owner=self)

    def holds_keys(self) -> bool:
        return bool(self.session.jobs.awaited(self))


class OneGame(_Asking):
    def __init__(self, games: MyGames, game: Listed) -> None:
        session, library = games.session, games.session.home.library
        acts: dict[str, Callable[[], None]] = {}
        if isinstance(game, PipspeakError):
            acts["game-why-damaged"] = partial(session.refuse, game)
        else:
            if not game.winners and len(people(game.lineup.players)) == 1:
                acts["game-continue"] = partial(resume, games, game)
            acts["game-replay"] = partial(self.ask, library.replay, game.id, self._replay)
            if game.lineup.seat is not None:
                acts["game-review"] = partial(self.ask, library.choices, game.id, self._review)
        if session.preferences.buttons:
            acts["page-download"] = partial(download, session, id_of(game))
        deleted = partial(games.drop, game, self)
        acts["game-delete"] = lambda: session.push(DeleteQuestion(session, id_of(game), deleted))
        super().__init__(session, [named_row(session, *act) for act in acts.items()])
        self._id = id_of(game)

    def _replay(self, moments: Moments) -> None:
        if moments.steps:
            self.session.push(Replay(self.session, moments))
        else:
            self.session.say("replay-empty")

    def _review(self, choices: Choices) -> None:
        self.session.push(Review(self.session, choices, game=self._id))


class DeleteQuestion(_Asking):
    """It opens on "no", so no number of presses of one key can delete a game."""

    closing = "game-kept"
    title = "game-delete-ask"

    def __init__(self, session: Session, game: str, deleted: Callable[[], None]) -> None:
        delete = session.home.library.delete
        rows = [
            named_row(session, "game-delete-no", lambda: session.back_out_of(self)),
            named_row(
                session, "game-delete-yes", lambda: self.ask(delete, game, lambda _: deleted())
            ),
        ]
        super().__init__(session, rows)

    def open(self) -> None:
        self.session.say("game-delete-ask")
        super().open()

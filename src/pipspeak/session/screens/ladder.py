"""The ways onto the ladder: the next rival at once, or one that is chosen."""

from functools import partial

from pipspeak.engine.games import GAME_NAMES
from pipspeak.narration import ladder_words
from pipspeak.narration.message import Message
from pipspeak.results.ladder import RUNGS, Standing, rung_of, standing, unfinished_match
from pipspeak.results.summary import Summary
from pipspeak.session.library_effects import GameList
from pipspeak.session.screens.continuing import resume
from pipspeak.session.screens.listing import with_games
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.screens.resigning import resign
from pipspeak.session.screens.table_rows import Changes, game_row
from pipspeak.session.session import Screen, Session
from pipspeak.session.sheet import Sheet
from pipspeak.session.table.screen import sit_down


def climb(asker: Screen) -> None:
    with_games(asker, lambda listing: _start(asker.session, listing, None, None, None))


def _start(
    session: Session, listing: GameList, game: str | None, level: str | None, closing: Screen | None
) -> None:
    if unfinished := unfinished_match(listing.summaries):
        session.replace(closing, partial(UnfinishedMatch, session, unfinished, game, level))
    else:
        sit_down(session, partial(session.home.ladder.start, game, level), closing)


class UnfinishedMatch(Menu):
    """It opens on going on, so no number of presses of one key can resign."""

    title = "kind-ladder"

    def __init__(
        self, session: Session, match: Summary, game: str | None, level: str | None
    ) -> None:
        def start(listing: GameList) -> None:
            _start(session, listing, game, level, self)

        self._match = match
        acts = {
            "ladder-continue": partial(resume, self, match),
            "ladder-resign": partial(resign, self, match.id, start),
        }
        super().__init__(session, [named_row(session, *row) for row in acts.items()])

    def _question(self) -> Message:
        rival = ladder_words.rival(self.words, rung_of(self._match) or "")
        return self.words.say("ladder-ask", rival=rival)

    def open(self) -> None:
        self.session.tell(self._question())
        super().open()

    def sheet(self) -> Sheet:
        return super().sheet()._replace(text=[self._question().text])

    def holds_keys(self) -> bool:
        return bool(self.session.jobs.awaited(self))


def offer_rivals(asker: Screen) -> None:
    def offer(listing: GameList) -> None:
        def push(now: Standing) -> None:
            session.push(Rivals(asker, listing, now))

        session.request(session.home.ladder.standing(None), push, owner=asker)

    session = asker.session
    with_games(asker, offer)


class Rivals(Menu):
    """Every rung of one game. It opens on the next rival."""

    def __init__(self, opener: Screen, listing: GameList, now: Standing) -> None:
        self._opener, self._listing, self._game = opener, listing, now.game
        self._standings = {game: standing(listing.summaries, game) for game in GAME_NAMES}
        super().__init__(opener.session, self._lay_out)
        self.go_to_row(now.rival)

    def holds_keys(self) -> bool:
        return bool(self.session.jobs.awaited(self))

    def _lay_out(self) -> list[Row]:
        def change(changes: Changes) -> None:
            self._game = str(changes["game"])

        rungs = (
            Row(level, partial(self._label, level), partial(self._play, level), answers=True)
            for level in RUNGS[self._game]
        )
        return [game_row(self._opener.session, lambda: {"game": self._game}, change), *rungs]

    def _label(self, level: str) -> str:
        words, now = self.words, self._standings[self._game]
        state = "beaten" if level in now.beaten else "next" if level == now.rival else "ahead"
        how = ladder_words.how_it_plays(words, level, now.game)
        return words.phrase(f"rival-{state}", rival=ladder_words.rival(words, level), how=how)

    def _play(self, level: str) -> None:
        def start(now: Standing) -> None:
            _start(session, self._listing, now.game, level, self._opener)

        session = self.session
        if not session.jobs.awaited(self):
            session.request(session.home.ladder.standing(self._game, level), start, owner=self)

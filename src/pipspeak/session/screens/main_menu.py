"""The first menu. A script may choose a row by its number, so a new row goes last."""

from collections.abc import Sequence

from pipspeak.controls.table_choice import Chosen
from pipspeak.session.effects import Listed, ListGames, RecallTable
from pipspeak.session.friends.menu import FriendsMenu
from pipspeak.session.screens.continuing import ContinueMenu
from pipspeak.session.screens.help import help_menu
from pipspeak.session.screens.menu import Menu, named_row
from pipspeak.session.screens.new_game import NewGame
from pipspeak.session.screens.settings import settings_menu
from pipspeak.session.screens.tutorial import Tutorial
from pipspeak.session.session import Session

_CONTINUE, _NEW_GAME, _TUTORIAL = range(3)


class MainMenu(Menu):
    def __init__(self, session: Session, *, first_time: bool, has_saved_game: bool) -> None:
        acts = {
            "menu-continue": lambda: session.request(ListGames(), self._offer_games, owner=self),
            "menu-new-game": lambda: session.request(RecallTable(), self._set_up, owner=self),
            "menu-tutorial": lambda: session.push(Tutorial(session, self._point_to_new_game)),
            "menu-settings": lambda: session.push(settings_menu(session)),
            "menu-help": lambda: session.push(help_menu(session)),
            "menu-friends": lambda: session.push(FriendsMenu(session)),
        }
        # Start on what this player most likely wants.
        place = _CONTINUE if has_saved_game else _TUTORIAL if first_time else _NEW_GAME
        super().__init__(session, [named_row(session, *row) for row in acts.items()], place)
        self._first_time = first_time

    def open(self) -> None:
        session = self.session
        session.say("menu-title")
        if self._first_time:
            session.prompt("menu-keys", "next", "play", "leave")
        if session.through_reader:
            # A screen reader cannot tell us whether its voice speaks this language.
            session.teller.mention(*session.adjuster.way_back())
        super().open()

    def _offer_games(self, games: Sequence[Listed]) -> None:
        if games:
            self.session.push(ContinueMenu(self.session, games))
        else:
            self.session.say("continue-none")

    def _set_up(self, chosen: Chosen) -> None:
        self.session.push(NewGame(self.session, chosen))

    def _point_to_new_game(self) -> None:
        self.place = _NEW_GAME

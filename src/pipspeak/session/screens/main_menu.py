"""The first menu."""

from collections.abc import Callable

from pipspeak.controls.table_choice import Chosen
from pipspeak.session.friends.menu import FriendsMenu
from pipspeak.session.screens.continuing import offer_unfinished
from pipspeak.session.screens.help import help_menu
from pipspeak.session.screens.menu import Menu, named_row
from pipspeak.session.screens.my_games import offer_my_games
from pipspeak.session.screens.new_game import NewGame
from pipspeak.session.screens.settings import settings_menu
from pipspeak.session.screens.statistics import offer_statistics
from pipspeak.session.screens.tutorial import Tutorial
from pipspeak.session.session import Session


class MainMenu(Menu):
    def __init__(self, session: Session, *, first_time: bool, has_saved_game: bool) -> None:
        acts = {
            "menu-continue": lambda: offer_unfinished(self),
            "menu-ladder": self._climb,
            "menu-daily": self._open_daily,
            "menu-new-game": lambda: self.with_last_table(self._set_up),
            "menu-tutorial": lambda: session.push(Tutorial(session, self._point_to_new_game)),
            "menu-settings": lambda: session.push(settings_menu(session)),
            "menu-help": lambda: session.push(help_menu(session)),
            "menu-friends": lambda: session.push(FriendsMenu(session)),
            "menu-my-games": lambda: offer_my_games(self),
            "menu-statistics": lambda: offer_statistics(self),
            "menu-practice": self._open_practice,
            "menu-transfer": self._open_transfer,
        }
        if session.home.has_club:
            acts["menu-club"] = self._open_club
        rows = {id: named_row(session, id, act) for id, act in acts.items()}
        rows["menu-daily"] = rows["menu-daily"]._replace(label=self._daily_label)
        super().__init__(session, [*rows.values()])
        # Start on what this player most likely wants.
        afresh = "menu-tutorial" if first_time else "menu-new-game"
        self.go_to_row("menu-continue" if has_saved_game else afresh)
        self._first_time = first_time

    def open(self) -> None:
        session = self.session
        session.say("menu-title")
        if self._first_time:
            session.prompt("menu-keys", "next", "play", "leave")
        if session.heard_through == "reader":
            # A screen reader cannot tell us whether its voice speaks this language.
            session.teller.mention(*session.adjuster.way_back())
        super().open()

    def holds_keys(self) -> bool:
        return bool(self.session.jobs.awaited(self))

    def with_last_table(self, then: Callable[[Chosen], None]) -> None:
        self.session.request(self.session.home.games.last_table(), then, owner=self)

    def _daily_label(self) -> str:
        is_done = self.session.home.has_done_todays_deal()
        return self.words.phrase("menu-daily-done" if is_done else "menu-daily")

    def _climb(self) -> None:
        from pipspeak.session.screens.ladder import climb

        climb(self)

    def _open_daily(self) -> None:
        from pipspeak.session.screens.daily import offer_todays_deal

        offer_todays_deal(self)

    def _open_practice(self) -> None:
        from pipspeak.session.screens.practice import Practice

        self.session.push(Practice(self.session))

    def _open_transfer(self) -> None:
        from pipspeak.session.screens.transfer import transfer_menu

        self.session.push(transfer_menu(self.session))

    def _open_club(self) -> None:
        from pipspeak.session.club.menu import open_club

        open_club(self.session)

    def _set_up(self, chosen: Chosen) -> None:
        self.session.push(NewGame(self.session, chosen))

    def _point_to_new_game(self) -> None:
        self.go_to_row("menu-new-game")

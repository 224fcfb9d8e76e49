"""Where a tab's session begins: the front page, an invitation, or the game that it was in."""

from collections.abc import Callable
from functools import partial

from pipspeak.controls.commands import Command
from pipspeak.controls.settings import SETTINGS
from pipspeak.controls.table_choice import Chosen
from pipspeak.home.home import Home
from pipspeak.home.last_table import last_played
from pipspeak.narration.words import language_after, words_for
from pipspeak.protocol.fields import Json, optional, read_heard
from pipspeak.session.friends.connecting import Connecting
from pipspeak.session.screens.field_rows import field_row
from pipspeak.session.screens.main_menu import MainMenu
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.session import Session
from pipspeak.session.sheet import Control, Sheet
from pipspeak.session.table.screen import Reopening, table_screen

# What a visitor comes for stands first.
_FIRST = ("page-play-now", "menu-continue", "menu-new-game", "menu-friends", "menu-tutorial")


class FrontPage(MainMenu):
    def __init__(self, session: Session, *, has_saved_game: bool) -> None:
        super().__init__(session, first_time=False, has_saved_game=has_saved_game)
        now = partial(self.with_last_table, self._start)
        rows = {row.id: row for row in (named_row(session, "page-play-now", now), *self.rows)}
        self.rows = [*(rows.pop(id) for id in _FIRST), *rows.values(), language_row(session)]
        self.place = int(has_saved_game)

    def open(self) -> None:
        """Its heading and its buttons speak for it."""

    def handle(self, command: Command) -> bool:
        if command.name == "leave":
            self.session.say("page-at-front")
            return True
        return super().handle(command)

    def sheet(self) -> Sheet:
        title, about = map(self.words.phrase, ("page-title", "page-about"))
        return super().sheet()._replace(title=title, text=[about], back=None)

    def _start(self, chosen: Chosen) -> None:
        session = self.session
        if not session.jobs.awaited(self):
            starting = session.home.games.start(chosen)
            session.request(starting, lambda e: session.push(table_screen(session, e)), owner=self)

    def _point_to_new_game(self) -> None:
        self.place = 0


class InvitationScreen(Menu):
    title = "page-join-heading"

    def __init__(self, session: Session, code: str) -> None:
        name, keep = partial(session.preferences.values.get, "name"), session.adjuster.change
        self._every_row = [
            field_row(session, SETTINGS["name"], name, partial(keep, "name"), optional=True),
            named_row(session, "page-join", partial(self.join, watch=False)),
            named_row(session, "page-watch", partial(self.join, watch=True)),
            language_row(session),
        ]
        super().__init__(session, self._every_row)
        self.code = code

    def open(self) -> None:
        """Its heading and its field speak for it."""

    def sheet(self) -> Sheet:
        # An account has its own name, and another tab may sign it in or out.
        self.rows = self._every_row[bool(self.preferences.account_name) :]
        self.place = min(self.place, len(self.rows) - 1)
        return super().sheet()._replace(submit="page-join")

    def join(self, *, watch: bool) -> None:
        joining = self.session.home.friends.join(self.code, watch=watch)
        self.session.push(Connecting(self.session, joining, self))


def language_row(session: Session) -> Row:
    """Written in the language that it leads to."""

    def other() -> str:
        return language_after(session.preferences["lang"])

    def on_page() -> Control:
        return Control("language", name(), switch, lang=other())

    def name() -> str:
        return words_for(other()).phrase("language-name")

    switch: Callable[[], None] = partial(session.everywhere, "language")
    return Row("language", name, switch, on_page=on_page)


def open_front(home: Home, session: Session, code: str, hello: Json) -> None:
    """The hello's "place" is where the tab was, in a session that has since been lost."""
    place, lost = optional(hello, "place", dict) or {}, hello.get("lost") is True
    has_saved_game = bool(last_played(home.store).get("unfinished"))
    session.push(FrontPage(session, has_saved_game=has_saved_game))
    seat = optional(place, "seat", str)
    if seat and all(kept.key != seat for kept in home.friends.tickets.sound(code)):
        # It is gone, or is an account's that has since signed out.
        seat, place = None, {}
    if lost and not (code and place):
        session.say("online-reconnected")
    if code:
        session.push(invitation := InvitationScreen(session, code))
        if seat:
            returning = home.friends.return_to(seat, read_heard(hello) if lost else None)
            session.push(Connecting(session, returning, invitation))
        elif "watch" in place:
            invitation.join(watch=place["watch"] is True)
    elif game := optional(place, "game", str):
        session.push(Reopening(session, game))
    elif "code" in place:
        session.say("club-code-gone")
    elif "games" in place:
        session.say("page-under-my-games")

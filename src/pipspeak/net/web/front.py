"""Where a page's session begins: the front page, a table's door, or the game that it was in."""

from collections.abc import Callable
from functools import partial

from pipspeak.controls.commands import Command
from pipspeak.controls.settings import SETTINGS
from pipspeak.controls.table_choice import Chosen
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Message
from pipspeak.narration.words import language_after, words_for
from pipspeak.net.web.handlers.friends import hello_of, take_seat
from pipspeak.net.web.kept_seats import token_for
from pipspeak.net.web.visit import Visit
from pipspeak.net.wire.orders import read_heard
from pipspeak.plain import plain_name
from pipspeak.protocol.fields import Json, field, optional
from pipspeak.session.effects import RecallTable, ResumeGame, StartGame
from pipspeak.session.friends.connecting import Connecting
from pipspeak.session.friends.effects import JoinTable
from pipspeak.session.screens.field_rows import field_row
from pipspeak.session.screens.main_menu import MainMenu
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.session import Session
from pipspeak.session.sheet import Control, Sheet
from pipspeak.session.table.screen import TableScreen

# What a visitor comes for stands first. A terminal's rows keep their released numbers.
_FIRST = ("page-play-now", "menu-continue", "menu-new-game", "menu-friends", "menu-tutorial")


class FrontPage(MainMenu):
    def __init__(self, session: Session, *, has_saved_game: bool) -> None:
        super().__init__(session, first_time=False, has_saved_game=has_saved_game)
        now = partial(session.request, RecallTable(), self._start, owner=self)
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
        self.session.request(StartGame(chosen), partial(_sit, self.session), owner=self)

    def _point_to_new_game(self) -> None:
        self.place = 0


class InvitationScreen(Menu):
    """An invitation's own page."""

    title = "page-join-heading"

    def __init__(self, page: Visit) -> None:
        session = page.session
        name, keep = partial(session.preferences.values.get, "name"), session.adjuster.change
        rows = [
            field_row(session, SETTINGS["name"], name, partial(keep, "name"), optional=True),
            named_row(session, "page-join", partial(self.join, watch=False)),
            named_row(session, "page-watch", partial(self.join, watch=True)),
            language_row(session),
        ]
        # An account has its own name.
        super().__init__(session, rows[bool(page.hello_extras.get("account")) :])
        self._page = page

    def open(self) -> None:
        """Its heading and its field speak for it."""

    def close(self) -> list[Message] | None:
        self._page.door = ""
        return None

    def sheet(self) -> Sheet:
        return super().sheet()._replace(submit="page-join")

    def join(self, *, watch: bool) -> None:
        self.session.push(Connecting(self.session, JoinTable(self._page.door, watch), self))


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


def open_front(page: Visit, code: str, hello: Json) -> None:
    session, place = page.session, optional(hello, "place", dict) or {}
    lost, session.now = field(hello, "lost", bool, False), page.clock()
    session.push(FrontPage(session, has_saved_game=bool(page.games.unfinished_keys())))
    if lost and not (code and place):
        session.say("online-reconnected")
    with page.holding():
        if code:
            _come_to_table(page, code, place, read_heard(hello) if lost else None)
        elif (key := place.get("game")) in page.games.unfinished_keys():
            session.request(ResumeGame(key), partial(_sit, session), owner=session.screens[0])


def _come_to_table(page: Visit, code: str, place: Json, heard: tuple[int, int] | None) -> None:
    session = page.session
    if place:
        name, watch = plain_name(field(place, "name", str)), field(place, "watch", bool)
        token = optional(place, "token", str) or token_for(page, code, name)
        try:
            hello = hello_of(page, name=name, watch=watch, token=token, heard=heard)
            seated = take_seat(page, code, hello)
        except PipspeakError as error:
            session.refuse(error)
        else:
            session.push(TableScreen(session, seated.link, returning=heard is not None))
            return
    page.door = code
    session.push(InvitationScreen(page))


def _sit(session: Session, _: object) -> None:
    session.push(TableScreen(session))

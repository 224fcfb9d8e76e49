"""Where a tab's session begins: the front page, an invitation, or the game that it was in."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pipspeak.controls.commands import Command
from pipspeak.controls.settings import SETTINGS
from pipspeak.controls.table_choice import Chosen
from pipspeak.engine import PipspeakError
from pipspeak.engine.games import GAMES
from pipspeak.home.friends import Friends
from pipspeak.home.home import Home
from pipspeak.home.last_table import last_played
from pipspeak.narration.words import language_after, words_for
from pipspeak.page.other_server import ask_for_server
from pipspeak.protocol.codes import read_code
from pipspeak.protocol.fields import Json, field, optional, read_heard
from pipspeak.protocol.news import Refused
from pipspeak.protocol.ticket import Ticket
from pipspeak.session.club.seeking import Seeking
from pipspeak.session.friends.connecting import Connecting
from pipspeak.session.friends.effects import Admission
from pipspeak.session.screens.field_rows import field_row
from pipspeak.session.screens.main_menu import MainMenu
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.session import Session
from pipspeak.session.sheet import Control, Sheet
from pipspeak.session.table.screen import Reopening, sit_down

# What a visitor comes for stands first.
_FIRST = (
    *("page-play-now", "menu-continue", "menu-ladder", "menu-daily"),
    *("menu-new-game", "menu-friends", "menu-tutorial"),
)
_PLAIN_REFUSALS = ("no-table", "table-locked", "removed", "blocked-there", "no-seat")


class WaysOut(NamedTuple):
    """What only the tab can do."""

    restart: Callable[[Json], None]
    open_address: Callable[[str], None]
    leave_table: Callable[[Ticket], None]
    """Of another server."""


class FrontPage(MainMenu):
    def __init__(
        self, session: Session, *, has_saved_game: bool, to_friends: Callable[[], None] | None
    ) -> None:
        """`to_friends` stands in for the menu of shared tables."""
        super().__init__(session, first_time=False, has_saved_game=has_saved_game)
        now = partial(self.with_last_table, self._start)
        rows = {row.id: row for row in (named_row(session, "page-play-now", now), *self.rows)}
        if to_friends:
            rows["menu-friends"] = named_row(session, "menu-friends", to_friends)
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
        sit_down(self.session, partial(self.session.home.games.start, chosen))

    def _point_to_new_game(self) -> None:
        self.place = 0


class InvitationScreen(Menu):
    title = "page-join-heading"

    def __init__(
        self, session: Session, friends: Friends, code: str, *, asks_name: bool = False
    ) -> None:
        """One that `asks_name` is for a second player, in a browser that has a seat there."""
        name, keep = partial(session.preferences.values.get, "name"), session.adjuster.change
        self._naming = field_row(
            session, SETTINGS["name"], name, partial(keep, "name"), optional=True
        )
        self._friends, self.code = friends, code
        self._asks_name = asks_name
        super().__init__(session, ())
        self._lay_out()

    def open(self) -> None:
        """Its heading and its field speak for it."""

    def sheet(self) -> Sheet:
        seat = self._lay_out()
        text = [self.words.phrase("page-own-seat", name=seat)] if seat else []
        return super().sheet()._replace(submit="page-join", text=text)

    def _lay_out(self) -> str:
        """Gives the name of the player's seat. Another tab may take one, or sign in or out."""
        session, is_guest = self.session, not self.preferences.account_name
        seat = None if self._asks_name else self._friends.tables.own_seat(self.code)
        if seat:
            back = named_row(session, "page-return", partial(self._return_to, seat[0]))
            other = named_row(session, "page-someone-else", self._let_in_someone_else)
            rows = [back._replace(id="page-join"), *[other] * is_guest]
        else:
            rows = [
                *[self._naming] * is_guest,
                named_row(session, "page-join", partial(self.join, watch=False)),
                named_row(session, "page-watch", partial(self.join, watch=True)),
            ]
        self.rows = [*rows, language_row(session)]
        self.place = min(self.place, len(self.rows) - 1)
        return seat[1] if seat else ""

    def _return_to(self, key: str) -> None:
        self.session.push(Connecting(self.session, self._friends.return_to(key), self))

    def _let_in_someone_else(self) -> None:
        asking = InvitationScreen(self.session, self._friends, self.code, asks_name=True)
        self.session.close(self, partial(self.session.push, asking))

    def join(self, *, watch: bool) -> None:
        joining = self._friends.join(self.code, watch=watch)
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


async def _join_from_another_server(
    friends: Friends, code: str, place: Json, ways: WaysOut
) -> Admission:
    """A player who is refused goes back to the table that they came from, and hears why there."""
    watch, pairing = place["watch"] is True, optional(place, "pairing", str) or ""
    answer = await friends.join(code, watch=watch, pairing=pairing)
    if before := optional(place, "from", dict):
        there = optional(before, "place", dict) or {}
        path = read_code(field(before, "path", str).removeprefix("/")) or ""
        if isinstance(answer, Refused):
            there = there | {"refused": answer.error.reason}
            ways.restart({"type": "go", "path": f"/{path}", "place": there})
        else:
            for kept in friends.tickets.sound(path):
                if kept.key == there.get("seat"):
                    ways.leave_table(kept.ticket)
    return answer


def open_front(home: Home, session: Session, code: str, hello: Json, ways: WaysOut) -> None:
    """The hello's "place" is where the tab was, in a session that has since been lost."""
    place, lost = optional(hello, "place", dict) or {}, hello.get("lost") is True
    has_saved_game = bool(last_played(home.store).get("unfinished"))
    origin = home.network.own_origin
    session.reaches_friends = bool(origin)
    away = None if origin else partial(ask_for_server, session, ways.open_address)
    session.push(FrontPage(session, has_saved_game=has_saved_game, to_friends=away))
    seat = optional(place, "seat", str)
    if seat and all(kept.key != seat for kept in home.friends.tickets.sound(code)):
        # It is gone, or is an account's that has since signed out.
        seat, place = None, {}
    if lost and not (code and place):
        session.say("online-reconnected")
    if reason := optional(place, "refused", str):
        session.refuse(PipspeakError(reason if reason in _PLAIN_REFUSALS else "not-allowed"))
    if (sought := field(place, "seeking", str, "")) in GAMES:
        # A page that was opened afresh may have nobody in front of it.
        if lost and origin and home.has_club:
            session.push(Seeking(session, origin, sought))
        else:
            session.say("club-seeking-stopped")
    if not code:
        session.request(home.friends.tables.collect_matches())
    if code:
        session.push(invitation := InvitationScreen(session, home.friends, code))
        if seat:
            returning = home.friends.return_to(seat, read_heard(hello) if lost else None)
            session.push(Connecting(session, returning, invitation))
        elif "watch" in place:
            joining = _join_from_another_server(home.friends, code, place, ways)
            session.push(Connecting(session, joining, invitation))
    elif game := optional(place, "game", str):
        session.push(Reopening(session, game))
    elif "code" in place:
        session.say("club-code-gone")
    elif "games" in place:
        session.say("page-under-my-games")

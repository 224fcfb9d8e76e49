"""A spoken list. Each row says its name, its value and its place."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pipspeak.controls.commands import Command
from pipspeak.controls.layouts import position_of
from pipspeak.narration.lists import in_place
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.words import Words
from pipspeak.session.session import Screen, Session
from pipspeak.session.sheet import Control, Sheet

_STEPS = {"next": 1, "later": 1, "previous": -1, "earlier": -1}


def _nothing() -> None:
    pass


class Row(NamedTuple):
    id: str
    """Stays the same while the label changes, and differs from every other row's."""
    label: Callable[[], str]
    """Asked each time, so that new values and a new language are heard."""
    act: Callable[[], None] = _nothing
    cue: Cue | None = None
    pan: int = 0
    words: Words | None = None
    """For a row in a language of its own."""
    on_page: Callable[[], Control | None] | None = None
    """For a row that a page shows as a field, or leaves out."""
    answers: bool = False
    """Its act says all that is needed, so the row is not said again."""


LayOut = Callable[[], Sequence[Row]]


def named_row(session: Session, message: str, act: Callable[[], None] = _nothing) -> Row:
    return Row(message, lambda: session.preferences.words.phrase(message), act)


class Menu(Screen):
    claims = frozenset({"earlier", "later"})
    title = ""
    """A message, for a page. With none, the row that opened the menu is its title."""

    def __init__(self, session: Session, rows: Sequence[Row] | LayOut, place: int = 0) -> None:
        """Rows that come and go with their values are given as a way to lay them out."""
        super().__init__(session)
        self._make_rows = rows if callable(rows) else None
        self.rows = rows() if callable(rows) else rows
        self.place = place

    def go_to_row(self, id: str) -> None:
        """Says nothing. If that row has gone, the place holds."""
        places = (place for place, row in enumerate(self.rows) if row.id == id)
        self.place = next(places, min(self.place, len(self.rows) - 1))

    def _follow_values(self) -> None:
        if self._make_rows:
            current, self.rows = self.rows[self.place].id, self._make_rows()
            self.go_to_row(current)

    def state(self) -> list[Message]:
        self._follow_values()
        row = self.rows[self.place]
        words, label = row.words or self.words, row.label().removesuffix(".")
        return [words.message(in_place(words, label, self.place, len(self.rows)), row.cue, row.pan)]

    def sheet(self) -> Sheet:
        self._follow_values()
        if not self.rows:
            return super().sheet()._replace(back=partial(self.session.back_out_of, self))
        return Sheet(
            self.words.phrase(self.title) if self.title else "",
            controls=[*filter(None, map(self._control, self.rows))],
            current=self.rows[self.place].id,
            back=partial(self.session.obey, Command("leave", by_key=True)),
        )

    def _control(self, row: Row) -> Control | None:
        def act() -> None:
            # Whatever Enter does on this row, in any kind of menu.
            select()
            self.handle(Command("play", by_key=True))

        select = partial(self.go_to_row, row.id)
        if row.on_page:
            return (own := row.on_page()) and own._replace(id=row.id, select=select)
        acts, lang = row.act is not _nothing or row.cue, row.words.lang if row.words else ""
        return Control(row.id, row.label(), act if acts else None, select=select, lang=lang)

    def command_for(self, key: str) -> str | None:
        if not self.rows:
            return super().command_for(key)
        keymap, lang = self.preferences.keymap, self.preferences["lang"]
        return keymap.menu_command(key, lang, takes_game_keys=self.board() is not None)

    def handle(self, command: Command) -> bool:
        if command.name == "play":
            self.choose()
        elif command.name == "leave":
            self.session.back_out_of(self)
        elif not self.browse(command) and not self.jump(command):
            self.session.prompt("menu-keys", "next", "play", "leave")
        return True

    def choose(self) -> None:
        """Unless the row leads elsewhere, it is said again with its new value."""
        session, before = self.session, list(self.session.screens)
        if session.intent.repeats.bounces:
            session.answer_bounce(self.state()[0])
            return
        (row := self.rows[self.place]).act()
        if session.screens == before and not (row.answers or session.jobs.awaited(self)):
            self.resume()

    def browse(self, command: Command) -> bool:
        places = {name: self.place + step for name, step in _STEPS.items()}
        return self._go_to((places | {"first": 0, "last": -1}).get(command.name))

    def jump(self, command: Command) -> bool:
        """A digit goes to that place, and a letter to the next row that starts with it."""
        count = len(self.rows)
        if command.name == "number":
            return 0 < int(command.argument) <= count and self._go_to(int(command.argument) - 1)
        key, later = position_of(command.argument), range(self.place + 1, self.place + count + 1)
        return self._go_to(next((at for at in later if self._initial(at % count) == key), None))

    def _initial(self, place: int) -> str | None:
        """The key that types a row's first letter, whatever the layout."""
        letter = unicodedata.normalize("NFKD", self.rows[place].label()[:1])[:1]
        return position_of(letter) if letter.isalpha() else None

    def _go_to(self, place: int | None) -> bool:
        if place is not None:
            self.place = place % len(self.rows)
            self.session.recount(self.state)
        return place is not None


class GameMenu(Menu):
    """A list over a game. Any other key closes it and acts, but no move is made from inside it."""

    overlay = True

    def handle(self, command: Command) -> bool:
        # A page's button does what it says, whatever is open.
        if command.by_key and self.takes(command):
            return True
        self.session.back_out_of(self)
        return command.by_key and command.name in ("leave", "play", "draw")

    def takes(self, command: Command) -> bool:
        # Here the letters keep their jobs in the game.
        return self.browse(command) or (not command.name and self.jump(command))


class ChoosingMenu(GameMenu):
    """The table's menus, where Enter and the digits belong to the rows."""

    closing = "online-menu-closed"

    def handle(self, command: Command) -> bool:
        return super().handle(command) or (command.by_key and command.name == "table")

    def takes(self, command: Command) -> bool:
        if command.name == "play":
            self.choose()
        elif command.name == "number" and not self.jump(command):
            self.session.prompt("menu-keys", "next", "play", "leave")
        return command.name in ("play", "number") or super().takes(command)

"""A spoken list. Each row says its name, its value and its place."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pipspeak.controls.commands import Command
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


def named_row(session: Session, message: str, act: Callable[[], None] = _nothing) -> Row:
    return Row(message, lambda: session.preferences.words.phrase(message), act)


class Menu(Screen):
    claims = frozenset({"earlier", "later"})
    title = ""
    """A message, for a page. With none, the row that opened the menu is its title."""

    def __init__(self, session: Session, rows: Sequence[Row], place: int = 0) -> None:
        super().__init__(session)
        self.rows = rows
        self.place = place

    def state(self) -> list[Message]:
        row, count = self.rows[self.place], len(self.rows)
        words, label = row.words or self.words, row.label().removesuffix(".")
        phrase = words.phrase("menu-item", item=label, place=self.place + 1, count=count)
        return [words.message(phrase, row.cue, row.pan)]

    def sheet(self) -> Sheet:
        if not self.rows:
            return super().sheet()._replace(back=partial(self.session.back_out_of, self))
        return Sheet(
            self.words.phrase(self.title) if self.title else "",
            controls=[*filter(None, map(self._control, range(len(self.rows))))],
            current=self.rows[self.place].id,
            back=partial(self.session.obey, Command("leave", by_key=True)),
        )

    def _control(self, place: int) -> Control | None:
        def select() -> None:
            self.place = place

        def act() -> None:
            # Whatever Enter does on this row, in any kind of menu.
            select()
            self.handle(Command("play", by_key=True))

        row = self.rows[place]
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
        self.rows[self.place].act()
        if session.screens == before and not session.jobs.awaited(self):
            self.resume()

    def browse(self, command: Command) -> bool:
        places = {name: self.place + step for name, step in _STEPS.items()}
        return self._go_to((places | {"first": 0, "last": -1}).get(command.name))

    def jump(self, command: Command) -> bool:
        listed = command.name == "number" and 0 < int(command.argument) <= len(self.rows)
        return listed and self._go_to(int(command.argument) - 1)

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
        return self.browse(command)

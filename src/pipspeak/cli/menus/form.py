"""Runs a menu on the console."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pipspeak.cli.app import App
from pipspeak.controls.menu import Item, Menu
from pipspeak.controls.reply import Request
from pipspeak.narration.message import Message


class Row(NamedTuple):
    label: Callable[[], str]
    act: Callable[[], bool | None]
    """True closes the menu."""


def choose(
    app: App, opening: Sequence[Message], items: Callable[[], Sequence[Item]], place: int = 0
) -> int | None:
    """The place of the item chosen, or None if the player went back."""
    menu = Menu(app.preferences, items, place)
    app.console.tell(*opening, menu.current())
    while (request := app.answer(menu.press(app.console.key()))) is not Request.LEAVE:
        if request is Request.CHOOSE:
            return menu.place
    return None


def run_form(app: App, opening: Sequence[Message], rows: Sequence[Row], place: int = 0) -> bool:
    """After a row has acted, it is said again with its new value. True if a row closed the menu."""
    while (
        chosen := choose(app, opening, lambda: [Item(row.label()) for row in rows], place)
    ) is not None:
        if rows[chosen].act():
            return True
        opening, place = (), chosen
    return False


def browse(app: App, opening: Message, items: Callable[[], Sequence[Item]]) -> None:
    """A list with nothing to choose: Enter says the item again."""
    place = choose(app, [opening], items)
    while place is not None:
        place = choose(app, (), items, place)


def named_row(app: App, message: str, act: Callable[[], bool | None]) -> Row:
    return Row(lambda: app.words.phrase(message), act)

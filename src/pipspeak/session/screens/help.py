"""Help: how to play, the keys and the sounds."""

from functools import partial

from pipspeak.session.screens.gallery import sound_rows
from pipspeak.session.screens.key_help import key_rows
from pipspeak.session.screens.menu import Menu, named_row
from pipspeak.session.session import Session

_HOW_TO_PLAY = ("aim", "lead", "play", "draw", "round", "score", "match", "friends")


def help_menu(session: Session) -> Menu:
    lists = {
        "help-rules": [named_row(session, f"how-{topic}") for topic in _HOW_TO_PLAY],
        "help-keys": key_rows(session, online=True),
        "help-sounds": sound_rows(session),
    }

    def show(name: str) -> None:
        session.prompt("list-keys", "next", "leave")
        session.push(Menu(session, lists[name]))

    return Menu(session, [named_row(session, name, partial(show, name)) for name in lists])

"""Help: how to play, the keys, the sounds, and the other games."""

from collections.abc import Callable
from functools import partial
from itertools import count, takewhile

from pipspeak.engine.games import GAME_NAMES
from pipspeak.narration.words import ENGLISH, words_for
from pipspeak.session.screens.gallery import sound_rows
from pipspeak.session.screens.key_help import key_rows
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.screens.tutorial import Tutorial
from pipspeak.session.session import Session

_HOW_TO_PLAY = ("aim", "lead", "play", "draw", "round", "score", "match", "friends")


def help_menu(session: Session) -> Menu:
    lists = {
        "help-rules": [named_row(session, f"how-{topic}") for topic in _HOW_TO_PLAY],
        "help-keys": key_rows(session, online=True),
        "help-sounds": sound_rows(session),
    }

    def show(rows: list[Row]) -> None:
        session.prompt("list-keys", "next", "leave")
        session.push(Menu(session, rows))

    rows = [named_row(session, name, partial(show, lists[name])) for name in lists]
    for game in GAME_NAMES[1:]:
        rows.append(_game_row(session, game, "rules", partial(show, _how_to_play(session, game))))
        rows.append(_game_row(session, game, "tutorial", partial(_teach, session, game)))
    return Menu(session, rows)


def _game_row(session: Session, game: str, topic: str, act: Callable[[], None]) -> Row:
    def label() -> str:
        words = session.preferences.words
        return words.phrase(f"help-game-{topic}", game=words.phrase(f"value-game-{game}"))

    return Row(f"{game}-{topic}", label, act)


def _how_to_play(session: Session, game: str) -> list[Row]:
    messages = (f"how-{game}-{place}" for place in count(1))
    known = takewhile(words_for(ENGLISH).has, messages)
    return [named_row(session, message) for message in known]


def _teach(session: Session, game: str) -> None:
    session.push(Tutorial(session, lambda: None, game))

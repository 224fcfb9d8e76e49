"""Help: how to play, the keys, the sounds, the other games, and playing as partners."""

from collections.abc import Callable
from functools import partial

from pipspeak.engine.games import GAME_NAMES, LINE
from pipspeak.session.screens.gallery import sound_rows
from pipspeak.session.screens.key_help import key_rows
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.screens.tutorial import Tutorial
from pipspeak.session.screens.tutorial_games import COURSES
from pipspeak.session.session import Session


def help_menu(session: Session) -> Menu:
    lists = {
        "help-rules": _how_to_play(session, LINE),
        "help-keys": key_rows(session, online=session.reaches_friends, daily=True),
        "help-sounds": sound_rows(session),
    }

    def show(rows: list[Row]) -> None:
        session.prompt("list-keys", "next", "leave")
        session.push(Menu(session, rows))

    rows = [named_row(session, name, partial(show, lists[name])) for name in lists]
    for game in (name for name in GAME_NAMES if name != LINE):
        rows.append(_game_row(session, game, "rules", partial(show, _how_to_play(session, game))))
        rows.append(_game_row(session, game, "tutorial", partial(_teach, session, game)))
    rows.append(named_row(session, "help-partners", partial(_teach_partners, session)))
    return Menu(session, rows)


def _game_row(session: Session, game: str, topic: str, act: Callable[[], None]) -> Row:
    def label() -> str:
        words = session.preferences.words
        return words.phrase(f"help-game-{topic}", game=words.phrase(f"value-game-{game}"))

    return Row(f"{game}-{topic}", label, act)


def _how_to_play(session: Session, game: str) -> list[Row]:
    return [named_row(session, f"how-{topic}") for topic in COURSES[game].help_topics]


def _teach(session: Session, game: str) -> None:
    session.push(Tutorial(session, lambda: None, COURSES[game]))


def _teach_partners(session: Session) -> None:
    from pipspeak.session.screens.tutorial_partners import PARTNERS

    session.push(Tutorial(session, lambda: None, PARTNERS))

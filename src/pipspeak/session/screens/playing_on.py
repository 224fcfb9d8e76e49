"""Taking over a position of a lesson or a replay."""

from collections.abc import Callable

from pipspeak.engine import PipspeakError, View
from pipspeak.session.session import Session

PlayOn = Callable[[View], None]


def play_on_from(session: Session, play_on: PlayOn | None, view: View) -> None:
    if play_on is None:
        session.refuse(PipspeakError("cannot-play-on"))
    elif session.intent.repeats.bounces:
        session.answer_bounce(session.preferences.words.say("page-too-quick"))
    else:
        play_on(view)

"""Whether the player's last turn may be taken back, and what is said once it has been."""

from collections.abc import Callable

from pipspeak.controls.commands import Command
from pipspeak.controls.commentary import Commentary
from pipspeak.engine import View
from pipspeak.engine.kinds import UNAIDED, MatchKind
from pipspeak.narration.message import Cue, Message
from pipspeak.session.intent import DOUBLE_CLICK
from pipspeak.session.session import Session
from pipspeak.session.table.seat import Seat


def allows_take_back(seat: Seat) -> bool:
    return not seat.shared and seat.own.kind not in UNAIDED


def ask_to_take_back(
    session: Session, seat: Seat, command: Command, act: Callable[[], None]
) -> None:
    preferences = session.preferences
    if not allows_take_back(seat):
        session.say(f"undo-off-{seat.own.kind or 'shared'}", Cue.REFUSED)
    elif session.intent.repeats.bounces:
        session.answer_bounce(preferences.words.say("page-too-quick"))
    elif preferences.buttons and command.by_key and seat.own.kind is MatchKind.ORDINARY:
        # In a browser, this key is often meant as a reload.
        session.intent.confirm(
            "undo", preferences.say_keys("undo-again", "undo"), act, DOUBLE_CLICK
        )
    else:
        session.intent.unless_held(act)


def taken_back(left_at: View | None, kind: MatchKind, now: Commentary) -> list[Message]:
    """`kind` is that of the match that was left."""
    message = "undo-done" if kind is MatchKind.PRACTICE else "undo-done-first"
    return [now.preferences.words.say(message), *now.where_things_stand(left_at)]

"""The listening speed: its rows in a menu, and the one offer to find it by ear."""

from functools import partial

from pipspeak.session.screens.menu import Row, named_row
from pipspeak.session.session import Session

MEASURING_ROW = "listening-measure"


def measuring_row(session: Session) -> Row:
    return named_row(session, MEASURING_ROW, partial(measure, session))


def measure(session: Session, *, offered: bool = False) -> None:
    # Loaded now, since it is used once, and the first word must not wait for it.
    from pipspeak.session.screens.calibration import Calibration

    session.push(Calibration(session, offered=offered))


def speed_rows(session: Session) -> list[Row]:
    return [
        named_row(session, name, partial(session.adjuster.step_listening, faster=faster))._replace(
            answers=True
        )
        for name, faster in (("listening-faster", True), ("listening-slower", False))
    ]


def take_offer(session: Session) -> bool:
    """True once only. Keeping the speed as it stands is what marks the offer as made."""
    preferences = session.preferences
    # A system's or a browser's voice says when it has finished, so it needs no estimate.
    is_timed = session.heard_through == "voice"
    if is_due := not ("listening" in preferences.known or session.piped or is_timed):
        session.adjuster.change("listening", preferences["listening"])
    return is_due

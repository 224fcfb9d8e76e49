"""The short tutorial for playing as partners. It takes the line game's keys as known."""

from pipspeak.engine.rules import PRESETS
from pipspeak.session.screens.tutorial_steps import Course, Exercise, TutorialPosition

_RULES = tuple((name, value) for name, value in PRESETS["partners"].items() if name != "players")


def _dealt(hand: str, rival: str, *others: str) -> TutorialPosition:
    return TutorialPosition(hand, rival, rules=_RULES, others=others)


_STRONG_IN_ONES = _dealt(
    "0/3 1/1 1/2 1/3 1/5 3/5 6/6",
    "0/0 0/4 1/4 2/2 2/5 3/6 5/5",
    "0/1 0/6 1/6 2/3 2/6 4/4 4/6",
    "0/2 0/5 2/4 3/3 3/4 4/5 5/6",
)
_PARTNER_LED = _dealt(
    "0/2 1/4 2/3 2/4 4/6 5/5 5/6",
    "0/0 0/1 0/5 1/3 1/6 2/2 3/5",
    "0/4 0/6 1/1 1/5 2/5 3/4 6/6",
    "0/3 1/2 2/6 3/3 3/6 4/4 4/5",
)._replace(moves=("6/6 left", "3/6 left"))
_RIVAL_PASSED = _STRONG_IN_ONES._replace(
    moves=(
        *("1/1 right", "1/4 left", "4/4 left", "3/4 left"),
        *("1/3 left", "pass", "0/1 left", "0/5 left"),
    )
)
_LAST_TILE = _dealt("6/6 2/5", "3/6 4/4", "1/3 0/4", "1/2 3/4")._replace(
    moves=("6/6 right", "3/6 right", "1/3 right", "1/2 right")
)

PARTNERS = Course(
    (
        Exercise("partners-lead", _STRONG_IN_ONES, moves=("1/1 right",)),
        Exercise("partners-keep", _PARTNER_LED, moves=("2/3 left",)),
        Exercise("partners-block", _RIVAL_PASSED, moves=("1/5 left",)),
        Exercise("partners-score", _LAST_TILE, moves=("2/5 right",)),
    ),
    cues=(),
    farewell="tutorial-partners-end",
    help_topics=(),
)

"""Each game's tutorial and help. The short tutorials here take the line game's keys as known."""

from pipspeak.engine.by_game import ByGame
from pipspeak.narration.message import Cue
from pipspeak.session.screens.tutorial_steps import EXERCISES, Course, Exercise, TutorialPosition


def _fives(hand: str, opponent: str, *moves: str) -> TutorialPosition:
    return TutorialPosition(hand, opponent, moves, rules=(("game", "fives"),))


def _train(hand: str, opponent: str, *moves: str, pile: str = "") -> TutorialPosition:
    return TutorialPosition(hand, opponent, moves, pile, (("game", "train"), ("set", 6)))


_LED = ("5/5 right", "0/5 left")
_SPINNER = _fives("5/5 0/0 3/5 1/2", "0/5 4/5 2/3 2/6", *_LED)
_OPENED = _fives("5/5 3/5 1/5 2/2", "0/5 0/1 2/3 4/6", *_LED, "3/5 right", "0/1 left")
_STATION = _train("0/1 2/4 4/4 4/6", "1/2 3/6 3/3 0/5")
_BEGUN = ("4/6 train-0", "3/6 train-1")
_MARKED = _train(
    "4/6 1/6 2/3 0/0 0/5", "3/6 4/5 5/5 2/5 2/2", *_BEGUN, "1/6 mexican", "draw", pile="0/2"
)
_DOUBLE = _train("4/6 4/4 2/4 0/1 1/1", "3/6 0/5 5/5 2/5 0/0", *_BEGUN)
_WAITING = _train(
    "4/6 2/4 1/3 0/2 0/1", "3/6 3/3 5/6 5/5 2/5",
    *_BEGUN, "2/4 train-0", "3/3 train-1", "5/6 mexican",
)  # fmt: skip
_LINE_TOPICS = ("aim", "lead", "play", "draw", "round", "score", "match", "friends")
_LINE_CUES = tuple(Cue)[: tuple(Cue).index(Cue.SCORE)]

COURSES = ByGame(
    line=lambda: Course(EXERCISES, _LINE_CUES, "tutorial-end", _LINE_TOPICS),
    fives=lambda: Course(
        (
            Exercise("fives-lead", _SPINNER._replace(moves=()), moves=(None,)),
            Exercise("fives-count", _SPINNER, ("ends",)),
            Exercise("fives-score", _SPINNER, moves=("0/0 left",)),
            Exercise("fives-open", _SPINNER, moves=("3/5 right",)),
            Exercise("fives-list", _OPENED, moves=("1/5 up",)),
            Exercise("fives-out", _fives("5/5 0/2", "0/5 3/4", *_LED), moves=(None,)),
        ),
        (Cue.SCORE, Cue.SPINNER),
        "tutorial-fives-end",
        tuple(f"fives-{place}" for place in range(1, 8)),
    ),
    train=lambda: Course(
        (
            Exercise("train-station", _STATION, ("ends",)),
            Exercise("train-own", _STATION, moves=("4/6 train-0",)),
            Exercise("train-mexican", _STATION, moves=("4/6 mexican",)),
            Exercise("train-run", _STATION, ("run", "hand"), times=2),
            Exercise("train-marker", _train("0/1 1/2", "3/6 0/5", pile="0/2"), moves=("draw",)),
            Exercise("train-marked", _MARKED, moves=("2/3 train-1",)),
            Exercise("train-double", _DOUBLE, moves=("4/4 train-0", "2/4 train-0")),
            Exercise("train-cover", _WAITING, moves=("1/3 train-1",)),
        ),
        (Cue.MARKER_ON, Cue.MARKER_OFF, Cue.MUST_COVER, Cue.COVERED),
        "tutorial-train-end",
        tuple(f"train-{place}" for place in range(1, 8)),
    ),
)

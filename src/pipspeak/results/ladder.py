"""How far a player has climbed each game's ladder. It follows from their matches alone."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pipspeak.engine.by_game import ByGame
from pipspeak.engine.kinds import MatchKind
from pipspeak.results.rating import Rating, ratings
from pipspeak.results.summary import Summary

# `python -m tests.benchmarks.bots rungs` measures them. Easy is 1,000 in every game.
RUNGS = ByGame[Mapping[str, int]](
    line=lambda: {
        "beginner": 877,
        "easy": 1000,
        "casual": 1109,
        "steady": 1251,
        "normal": 1390,
        "sharp": 1537,
        "hard": 1646,
    },
    fives=lambda: {"beginner": 903, "easy": 1000, "casual": 1072, "normal": 1182, "hard": 1252},
    train=lambda: {"easy": 1000, "casual": 1102, "steady": 1229, "normal": 1328, "hard": 1472},
)
"""Each game's rungs with their strengths. A game skips one that is too like its neighbour."""
_WINS, _AMONG = 2, 3


class Standing(NamedTuple):
    game: str
    beaten: tuple[str, ...]
    """From the lowest rung."""
    rival: str
    """The lowest that is not beaten, or else the top one."""
    needs_one_win: bool
    met: frozenset[str]
    ratings: tuple[Rating, ...]
    """After each match."""

    @property
    def is_complete(self) -> bool:
        return self.rival in self.beaten


def rung_of(match: Summary) -> str | None:
    """None unless it is a match of the player's on its game's ladder."""
    if match.kind is not MatchKind.LADDER or match.lineup.seat is None:
        return None
    rival, *others = match.lineup.rivals
    return rival.bot if not others and rival.bot in RUNGS[match.lineup.game] else None


def ladder_matches(matches: Iterable[Summary]) -> list[Summary]:
    """The oldest first."""
    return sorted((each for each in matches if rung_of(each) and each.counts), key=Summary.order)


def unfinished_match(matches: Iterable[Summary]) -> Summary | None:
    return next((each for each in reversed(ladder_matches(matches)) if not each.is_decided), None)


def standing(matches: Iterable[Summary], game: str) -> Standing:
    strengths, rated = RUNGS[game], list[tuple[int, float]]()
    won: dict[str, list[bool]] = defaultdict(list)
    rungs, beaten = tuple(strengths), 0
    for match in ladder_matches(matches):
        if match.lineup.game == game and match.is_decided and (rung := rung_of(match)):
            rated.append((strengths[rung], match.won / (len(match.winners) or 1)))
            won[rung].append(match.won)
            # An import can put losses between two wins. The rung that was reached still stands.
            beaten = max(beaten, rungs.index(rung) + (sum(won[rung][-_AMONG:]) >= _WINS))
    rival, met = rungs[min(beaten, len(rungs) - 1)], frozenset(won)
    needs_one_win = beaten < len(rungs) and sum(won[rival][1 - _AMONG :]) == _WINS - 1
    return Standing(game, rungs[:beaten], rival, needs_one_win, met, tuple(ratings(rated)))

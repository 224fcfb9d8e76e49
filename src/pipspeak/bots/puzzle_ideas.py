"""The ideas that each game's seeded positions can teach, and the table at which each arises."""

from pipspeak.bots.ideas import Idea
from pipspeak.engine import Rules, rules_for
from pipspeak.engine.by_game import ByGame

_OF_SHARED_ENDS = (
    Idea.BLOCKING,
    Idea.NEXT_PLAY,
    Idea.STRONG_NUMBER,
    Idea.OWN_END,
    Idea.DOUBLES,
    Idea.PIPS,
    Idea.CLOSING,
    Idea.PARTNER,
)
PUZZLE_IDEAS = ByGame[tuple[Idea, ...]](
    line=lambda: (*_OF_SHARED_ENDS, Idea.VARIETY),
    fives=lambda: (Idea.SCORING, Idea.DENYING, *_OF_SHARED_ENDS),
    train=lambda: (
        *(Idea.RUN, Idea.SPARES, Idea.MARKERS, Idea.DOUBLES),
        *(Idea.BLOCKING, Idea.PIPS, Idea.GOING_OUT),
    ),
)


def table_for(game: str, idea: Idea | None) -> tuple[int, Rules]:
    """Two seats are the easiest to follow by ear, but some ideas need more."""
    seats = 4 if idea in (Idea.PARTNER, Idea.VARIETY) else 2
    return seats, rules_for(seats, game=game, **({"teams": 2} if idea is Idea.PARTNER else {}))

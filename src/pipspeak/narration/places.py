"""Where each side finished, in a match of more than two."""

from collections.abc import Mapping, Sequence

from pipspeak.engine import Event, View, WentOut
from pipspeak.narration.answers import score_list
from pipspeak.narration.message import Message
from pipspeak.narration.names import Names

Lasted = Mapping[int, int]
"""For each seat that was heard to go out, how many seats were out before that round.

A view says who is out but not when, so one who joins or resumes lacks the earliest."""


def lasted_in(view: View, events: Sequence[Event]) -> dict[int, int]:
    """For the events that led to this view."""
    lasted: dict[int, int] = {}
    out = len(view.out)
    for event in reversed(events):
        if isinstance(event, WentOut):
            out -= len(event.seats)
            lasted |= dict.fromkeys(event.seats, out)
    return lasted


def are_decided(names: Names, view: View) -> bool:
    """Between two sides, naming the winner says it all."""
    return bool(view.winners) and len(names.sides()) > 2


def own_place(names: Names, view: View, lasted: Lasted) -> list[Message]:
    """Nothing for a spectator, or if it is not known when the listener went out."""
    seat, sides = view.seat, names.sides()
    if seat is None or (seat in view.out and seat not in lasted):
        return []
    ahead = sum(_rank(view, lasted, side) < _rank(view, lasted, seat) for side in sides)
    return [names.words.say("final-place", place=ahead + 1, count=len(sides))]


def final_scores(names: Names, view: View, lasted: Lasted) -> list[Message]:
    """The listener's place, and then every total from the winner's down."""
    sides = sorted(names.sides(), key=lambda side: _rank(view, lasted, side))
    totals = names.words.say("scores-brief", scores=score_list(names, view.scores, sides))
    return [*own_place(names, view, lasted), totals]


def _rank(view: View, lasted: Lasted, seat: int) -> tuple[int, ...]:
    """Lower is better. Those who went out in one round are ranked by their totals."""
    if seat in view.winners:
        return (0,)
    if view.rules.is_race:
        return 1, -view.scores[seat]
    return 1, -lasted.get(seat, -1), view.scores[seat]

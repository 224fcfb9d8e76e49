"""Where each side finished, in a match of more than two."""

from pipspeak.engine import View
from pipspeak.narration.answers import score_list
from pipspeak.narration.message import Message
from pipspeak.narration.names import Names


def are_decided(names: Names, view: View) -> bool:
    """Between two sides, naming the winner says it all."""
    return bool(view.winners) and len(names.sides()) > 2


def own_place(names: Names, view: View) -> list[Message]:
    """Nothing for a spectator, or if the table does not say when the listener went out."""
    seat, sides = view.seat, names.sides()
    if seat is None or (seat in view.out and not view.out_in):
        return []
    ahead = sum(_rank(view, side) < _rank(view, seat) for side in sides)
    return [names.words.say("final-place", place=ahead + 1, count=len(sides))]


def final_scores(names: Names, view: View) -> list[Message]:
    """The listener's place, and then every total from the winner's down."""
    sides = sorted(names.sides(), key=lambda side: _rank(view, side))
    totals = names.words.say("scores-brief", scores=score_list(names, view.scores, sides))
    return [*own_place(names, view), totals]


def _rank(view: View, seat: int) -> tuple[int, ...]:
    """Lower is better. Those who went out in one round are ranked by their totals."""
    if seat in view.winners:
        return (0,)
    if view.rules.is_race:
        return 1, -view.scores[seat]
    out_in = dict(zip(view.out, view.out_in, strict=False))
    return 1, -out_in.get(seat, 0), view.scores[seat]

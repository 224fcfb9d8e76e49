"""Where each side finished, in a match of more than two."""

from pipspeak.engine import View
from pipspeak.engine.standing import rank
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
    ahead = sum(rank(view, side) < rank(view, seat) for side in sides)
    return [names.words.say("final-place", place=ahead + 1, count=len(sides))]


def final_scores(names: Names, view: View) -> list[Message]:
    """The listener's place, and then every total from the winner's down."""
    sides = sorted(names.sides(), key=lambda side: rank(view, side))
    totals = names.words.say("scores-brief", scores=score_list(names, view.scores, sides))
    return [*own_place(names, view), totals]

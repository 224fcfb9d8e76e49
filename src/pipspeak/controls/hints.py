"""A hint in words, and the moves and the reason that a lesson names too."""

from typing import TYPE_CHECKING

from pipspeak.engine import Draw, Move, Play, View
from pipspeak.narration.games import wording
from pipspeak.narration.games.wording import capital
from pipspeak.narration.message import Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words, halves

if TYPE_CHECKING:
    from pipspeak.bots.coach import Advice
    from pipspeak.bots.ideas import Idea
    from pipspeak.bots.reasons import Reason


def hint(names: Names, view: View, advice: "Advice") -> Message:
    words, move, other, reason = names.words, advice.move, advice.next_best, advice.reason
    if other is None and isinstance(move, Play) and _any_end_will_do(view):
        return words.say("hint-last-tile", move=halves(move.tile))
    if other is None:
        return words.say(_why_no_choice(view, move), move=name_move(names, view, move))
    if not advice.close and reason is None:
        return words.say("hint-best", move=capital(as_subject(names, view, move)))
    kind = "hint" if not advice.close else "hint-unsure" if advice.unsure else "hint-equal"
    return _compare(names, view, kind, move, other, reason)


def _any_end_will_do(view: View) -> bool:
    """For a last tile that ends the round, in a game where no end scores."""
    scores = any(view.after(play).score for play in view.choices(view.hand[0]))
    return len(view.hand) == 1 and view.rules.team_out == "first" and not scores


def _why_no_choice(view: View, move: Move) -> str:
    if not isinstance(move, Play):
        return "hint-nothing-fits"
    if len(view.hand) == 1:
        return "hint-last-tile"
    return "hint-forced" if view.must_lead or view.drawn else "hint-only-tile"


def comparison(
    names: Names, view: View, better: Move, other: Move, reason: "Reason | None"
) -> Message:
    return _compare(names, view, "hint", better, other, reason)


def _compare(
    names: Names, view: View, kind: str, move: Move, other: Move, reason: "Reason | None"
) -> Message:
    moves = {
        "move": capital(as_subject(names, view, move)),
        "other": as_subject(names, view, other),
    }
    if isinstance(move, Play) and isinstance(other, Play) and move.tile == other.tile:
        moves["other"] = wording(view.rules).end_name(names, other.side)
    if reason is None:
        return names.words.say(f"{kind}-no-reason", **moves)
    return names.words.say(kind, reason=_clause(names, reason), **moves)


def with_reason(names: Names, phrase: str, reason: "Reason | None") -> str:
    """Adds a sentence about the move that the phrase named last, if there is a reason."""
    if reason is None:
        return phrase
    return f"{phrase} {names.words.phrase('reason-sentence', reason=_clause(names, reason))}"


def name_idea(words: Words, idea: "Idea") -> str:
    return words.phrase(f"idea-{idea}")


def name_move(names: Names, view: View, move: Move) -> str:
    """A play's side is named only where there is a choice that matters."""
    words = names.words
    if not isinstance(move, Play):
        return words.phrase("move-draw" if isinstance(move, Draw) else "move-pass")
    tile = halves(move.tile)
    if len(view.choices(move.tile)) < 2:
        return tile
    if words.has(message := f"move-{move.side}"):
        return words.phrase(message, tile=tile)
    return words.phrase("move-on", tile=tile, end=wording(view.rules).end_name(names, move.side))


def as_subject(names: Names, view: View, move: Move) -> str:
    if isinstance(move, Draw):
        return names.words.phrase("move-drawing")
    return name_move(names, view, move)


def _clause(names: Names, reason: "Reason") -> str:
    words, facts = names.words, dict(reason.facts)
    if "seat" in facts:
        facts["name"] = names.of(facts["seat"])
    if "tile" in facts:
        facts["tile"] = halves(facts["tile"])
    if "numbers" in facts:
        facts["numbers"] = words.listing(facts["numbers"], "or")
    return words.phrase(f"reason-{reason.id}", **facts)

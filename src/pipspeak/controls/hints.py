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
    if other is None:
        message = "hint-nothing-fits" if not isinstance(move, Play) else "hint-only-play"
        if isinstance(move, Play) and len(view.hand) == 1:
            message = "hint-last-tile"
        return words.say(message, move=name_move(names, view, move))
    if not advice.close:
        return comparison(names, view, move, other, reason)
    first, second = capital(as_subject(names, view, move)), as_subject(names, view, other)
    message = "hint-unsure" if advice.unsure else "hint-equal"
    if reason is None:
        return words.say(message, move=first, other=second)
    return words.say(f"{message}-why", move=first, other=second, reason=_clause(names, reason))


def comparison(
    names: Names, view: View, better: Move, other: Move, reason: "Reason | None"
) -> Message:
    moves = {
        "move": capital(as_subject(names, view, better)),
        "other": as_subject(names, view, other),
    }
    if reason is None:
        return names.words.say("hint-no-reason", **moves)
    return names.words.say("hint", reason=_clause(names, reason), **moves)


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

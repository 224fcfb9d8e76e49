"""What the keys that only tell have to say about a view."""

from collections.abc import Sequence

from pipspeak.engine import RoundEnded, Tile, View
from pipspeak.engine.scoring import hand_value
from pipspeak.narration.games import wording
from pipspeak.narration.games.wording import capital
from pipspeak.narration.lists import in_place
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words, halves


def fits(view: View, tile: Tile) -> bool:
    """After a draw that fits, no other tile does. Nor does any but a tile that must be led."""
    if view.is_lead:
        return tile == view.must_lead
    return view.drawn in (None, tile) and bool(view.ends_for(tile))


def browsed(
    names: Names,
    view: View,
    place: int,
    among: Sequence[int] = (),
    *,
    scores: bool = True,
    in_run: int | None = None,
) -> Message:
    """The tile at a place in the hand, counted `among` those that fit unless it is the only one.

    `in_run` is its place in the run that the player asked for, or 0 for a spare.
    """
    words, tile = names.words, view.hand[place]
    in_play = view.turn is not None and (view.drawn or view.must_lead) in (None, tile)
    fit = wording(view.rules).fit(names, view, tile, scores=scores) if in_play else ""
    phrase = halves(tile)
    if in_run is not None:
        phrase = words.phrase("run-tile" if in_run else "run-spare", tile=phrase, place=in_run)
    if not fit:
        return words.message(phrase)
    phrase = words.phrase("browsed", tile=phrase, fit=fit)
    if len(among) > 1 and view.drawn is None and not view.is_lead:
        phrase = in_place(words, phrase, among.index(place), len(among))
    return words.message(phrase)


def ends(names: Names, view: View) -> Message:
    if view.is_lead:
        return names.words.say("no-line")
    return names.words.message(capital(wording(view.rules).ends(names, view)))


def table(names: Names, view: View) -> list[Message]:
    """All the tiles laid, in parts short enough to hold in mind."""
    return wording(view.rules).parts(names, view)


def hand(words: Words, view: View) -> Message:
    if not view.hand:
        return words.say("no-tiles")
    pips, value = sum(tile.pips for tile in view.hand), hand_value(view.rules, view.hand)
    message = "hand" if pips == value else "hand-with-blank" if pips else "hand-lone-blank"
    return words.say(message, tiles=words.tiles(view.hand), pips=pips, value=value)


def counts(names: Names, view: View) -> Message:
    words = names.words
    seats = [seat for seat in names.seats() if view.counts[seat] or seat not in view.out]
    held = words.listing(
        words.phrase("name-number", name=names.of(seat), number=view.counts[seat]) for seat in seats
    )
    if view.rules.draw == "none":
        return words.say("counts-no-pile", held=held)
    return words.say("counts", held=held, pile=view.pile)


def scores(names: Names, totals: Sequence[int], sides: Sequence[int]) -> Message:
    return names.words.say("scores-brief", scores=score_list(names, totals, sides))


def contenders(names: Names, result: RoundEnded) -> list[int]:
    """One seat for each side that played the round."""
    limit = names.rules.limit
    return [side for side in names.sides() if result.scores[side] - result.points[side] < limit]


def standing(names: Names, view: View) -> Message:
    """The listener's score, then the rest from best to worst."""
    sign = -1 if view.rules.is_race else 1
    sides = sorted(names.sides(), key=lambda s: (not names.is_ours(s), sign * view.scores[s]))
    listed = score_list(names, view.scores, sides, view.out)
    if view.rounds:
        rounds = names.words.phrase("rules-rounds", count=view.rounds)
        return names.words.say("scores-rounds", scores=listed, rounds=rounds)
    message = "scores-race" if view.rules.is_race else "scores-penalty"
    return names.words.say(message, scores=listed, limit=view.rules.limit)


def score_list(
    names: Names, totals: Sequence[int], sides: Sequence[int], out: Sequence[int] = ()
) -> str:
    return names.words.listing(
        names.words.phrase(
            "name-number-out" if seat in out else "name-number",
            name=names.of_side(seat),
            number=totals[seat],
        )
        for seat in sides
    )


def turn(
    names: Names, view: View, cue: Cue | None = None, *, brief: bool = False, scores: bool = True
) -> Message:
    """Whose turn it is, while a round is on."""
    assert view.turn is not None
    words = names.words
    if view.must_lead:
        return words.say("lead-forced", cue, tile=halves(view.must_lead))
    if view.is_lead:
        return names.about(view.turn, "lead", cue)
    if view.drawn is not None:
        return words.say("turn-drawn", cue, tile=halves(view.drawn))
    if not view.moves:
        return names.about(view.turn, "turn", cue)
    return words.message(wording(view.rules).turn(names, view, brief=brief, scores=scores), cue)

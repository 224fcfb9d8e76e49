"""What the keys that only tell have to say about a view."""

from collections.abc import Sequence

from pipspeak.engine import Play, Tile, View
from pipspeak.engine.scoring import hand_value
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words, halves

TILES_IN_A_PART = 8


def fit_of(words: Words, tile: Tile, ends: Sequence[int]) -> str:
    left, right = ends[0] in tile, ends[1] in tile
    where = "both" if left and right else "left" if left else "right" if right else "neither"
    return words.phrase(f"fits-{where}")


def fits(view: View, tile: Tile) -> bool:
    """After a draw that fits, no other tile does."""
    return view.drawn in (None, tile) and any(end in tile for end in view.ends or ())


def browsed(words: Words, view: View, place: int, among: Sequence[int] = ()) -> Message:
    """The tile at a place in the hand, counted `among` the places of those that fit."""
    tile = view.hand[place]
    if view.ends is None or view.turn is None or view.drawn not in (None, tile):
        return words.message(halves(tile))
    phrase = words.phrase("browsed", tile=halves(tile), fit=fit_of(words, tile, view.ends))
    if among and view.drawn is None:
        phrase = words.phrase(
            "menu-item", item=phrase, place=among.index(place) + 1, count=len(among)
        )
    return words.message(phrase)


def ends(words: Words, view: View) -> Message:
    return words.say("no-line") if view.ends is None else words.message(halves(view.ends))


def line(words: Words, view: View) -> list[Message]:
    """From left to right, in parts short enough to hold in mind."""
    laid = view.line
    parts = [laid[at : at + TILES_IN_A_PART] for at in range(0, len(laid), TILES_IN_A_PART)]
    if len(parts) <= 1:
        return [words.message(words.tiles(laid)) if laid else words.say("no-line")]
    return [
        words.say("line-part", tiles=words.tiles(part), place=place, count=len(parts))
        for place, part in enumerate(parts, 1)
    ]


def hand(words: Words, view: View) -> Message:
    if not view.hand:
        return words.say("no-tiles")
    pips, value = sum(tile.pips for tile in view.hand), hand_value(view.rules, view.hand)
    message = "hand" if pips == value else "hand-lone-blank"
    return words.say(message, tiles=words.tiles(view.hand), pips=pips, value=value)


def counts(names: Names, view: View) -> Message:
    words = names.words
    seats = [seat for seat in names.seats() if view.counts[seat] or seat not in view.out]
    held = words.listing(
        words.phrase("name-number", name=names.of(seat), number=view.counts[seat]) for seat in seats
    )
    return words.say("counts", held=held, pile=view.pile)


def scores(names: Names, totals: Sequence[int], sides: Sequence[int]) -> Message:
    return names.words.say("scores-brief", scores=score_list(names, totals, sides))


def standing(names: Names, view: View) -> Message:
    """The listener's score, then the rest from best to worst."""
    sign = -1 if view.rules.scoring == "race" else 1
    sides = sorted(names.sides(), key=lambda s: (not names.is_ours(s), sign * view.scores[s]))
    listed = score_list(names, view.scores, sides, view.out)
    return names.words.say(f"scores-{view.rules.scoring}", scores=listed, limit=view.rules.limit)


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


def turn(names: Names, view: View, cue: Cue | None = None) -> Message:
    """Whose turn it is, while a round is on."""
    assert view.turn is not None
    if view.ends is None:
        return names.about(view.turn, "lead", cue)
    if view.drawn is not None:
        return names.words.say("turn-drawn", cue, tile=halves(view.drawn))
    if view.moves and not any(isinstance(move, Play) for move in view.moves):
        return names.words.say("turn-no-fit", cue)
    return names.about(view.turn, "turn", cue)

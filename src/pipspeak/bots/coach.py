"""The hard bot's move, with a short reason that is true of the position."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from pipspeak.bots.knowledge import known_lacks, unseen_tiles
from pipspeak.bots.levels import choose_move
from pipspeak.bots.normal import others_in_turn
from pipspeak.bots.search import candidates
from pipspeak.engine import Drew, Move, Play, Played, View
from pipspeak.engine.moves import ends_after

_MOST_CLAUSES = 2
_FEW = 3
# Said only when nothing else sets the move apart.
_MINOR = ("fewest", "variety")
_ABOUT_THE_MOVE = ("closes", "partner", "double", "sheds")


class Reason(NamedTuple):
    id: str
    """A message in the catalogue."""
    facts: dict[str, int]
    """The message's arguments. "seat" reaches it as that player's name."""


class Advice(NamedTuple):
    move: Move
    reasons: tuple[Reason, ...]


class _Merit(NamedTuple):
    topic: str
    """One clause at most is said on each."""
    degree: int
    """Above 0. It compares moves on the topic."""
    reason: Reason


def advise(view: View, rng: Random) -> Advice:
    move = choose_move("hard", view, rng)
    return Advice(move, _explain(view, move))


def _explain(view: View, move: Move) -> tuple[Reason, ...]:
    """What sets the move apart from the others: where it is best, else where it is better."""
    if not any(isinstance(legal, Play) for legal in view.moves):
        return (Reason("reason-nothing-fits", {}),)
    if isinstance(move, Play) and len(view.hand) == 1:
        return (Reason("reason-last-tile", {}),)
    moves = candidates(view)
    if len(moves) == 1:
        return (Reason("reason-only-move", {}),)
    plays = [play for play in moves if isinstance(play, Play)]
    # A play is set against a draw only when there is no other play.
    rivals = plays if isinstance(move, Play) and len(plays) > 1 else moves
    degrees = [{merit.topic: merit.degree for merit in _merits(view, each)} for each in rivals]
    merits = list(_merits(view, move))
    better = [m for m in merits if any(m.degree > each.get(m.topic, 0) for each in degrees)]
    best = [m for m in better if all(m.degree >= each.get(m.topic, 0) for each in degrees)]
    # Shedding the most says more than shedding a double, which the tile's name has told.
    unsaid = (*_MINOR, "double") if any(merit.topic == "sheds" for merit in best) else _MINOR
    telling = [merit for merit in best if merit.topic not in unsaid]
    chosen = telling[:_MOST_CLAUSES] or best[:1] or [m for m in better if m.topic not in _MINOR][:1]
    if not chosen:
        return (Reason("reason-trials", {}),)
    # A clause about the move itself has no subject, so it must come first.
    chosen.sort(key=lambda merit: merit.topic not in _ABOUT_THE_MOVE)
    return tuple(merit.reason for merit in chosen)


def _merits(view: View, move: Move) -> Iterator[_Merit]:
    """The most telling first."""
    kept = list(view.hand)
    if isinstance(move, Play):
        kept.remove(move.tile)
        ends = set(ends_after(view.ends, move))
    else:
        ends = set(view.ends or ())
    unseen = list(unseen_tiles(view).elements())
    answers = sum(not ends.isdisjoint(tile) for tile in unseen)
    follows = sum(not ends.isdisjoint(tile) for tile in kept)
    own = [n for n in sorted(ends) if any(n in t for t in kept) and not any(n in t for t in unseen)]

    if not answers and not follows:
        yield _Merit("closes", 1, Reason("reason-closes", {}))
    yield from _for_others(view, ends)
    if own:
        yield _Merit("own", len(own), Reason("reason-only-you", {"number": own[0]}))
    if answers <= _FEW and (answers or follows):
        yield _Merit("answers", _FEW + 1 - answers, Reason("reason-few-fit", {"count": answers}))
    if not isinstance(move, Play):
        yield _Merit("saves", 1, Reason("reason-saves", {"count": follows}))
        return
    if move.tile.is_double:
        yield _Merit("double", 1, Reason("reason-double", {}))
    if move.tile.pips:
        yield _Merit("sheds", move.tile.pips, Reason("reason-sheds", {"pips": move.tile.pips}))
    if follows:
        yield _Merit("follows", follows, Reason("reason-you-follow", {"count": follows}))
    yield _Merit("fewest", len(unseen) + 1 - answers, Reason("reason-fewest-fit", {}))
    variety = len({number for tile in kept for number in tile})
    yield _Merit("variety", variety, Reason("reason-variety", {"count": variety}))


def _for_others(view: View, ends: set[int]) -> Iterator[_Merit]:
    """How the new ends hinder the next rival, and help the next partner."""
    lacks = known_lacks(view)
    (rival, *_), partners = others_in_turn(view)
    missing = sorted(ends & lacks[rival])
    drew_on = sorted(ends & _last_drew_on(view, rival))
    if len(missing) == 2:
        yield _Merit("rival", 4, Reason("reason-cannot-follow", {"seat": rival}))
    elif missing:
        degree = 3 + (len(ends) == 1)
        facts = {"seat": rival, "number": missing[0]}
        yield _Merit("rival", degree, Reason("reason-lacks", facts))
    elif drew_on:
        degree = 1 + (len(drew_on) == len(ends))
        yield _Merit("rival", degree, Reason("reason-drew", {"seat": rival, "number": drew_on[0]}))
    if partners and (gone := (set(view.ends or ()) - ends) & lacks[partners[0]]):
        facts = {"seat": partners[0], "number": min(gone)}
        yield _Merit("partner", 1, Reason("reason-frees-partner", facts))


def _last_drew_on(view: View, seat: int) -> set[int]:
    """The ends at the seat's last draw, less any number that it has since shown it had."""
    ends: set[int] = set()
    just_drawn = False
    for action in view.history:
        if action.seat != seat:
            continue
        if isinstance(action, Drew):
            ends = set(action.ends)
        elif isinstance(action, Played) and not just_drawn:
            ends.difference_update(action.tile)
        just_drawn = isinstance(action, Drew) and action.fits
    return ends

"""One round: whose turn it is, what they may do, and what a move changes."""

from bisect import insort
from functools import lru_cache
from typing import NamedTuple

from pipspeak.engine.deal import Deal, find_leader
from pipspeak.engine.events import Action, Drew, Event, Passed, PileEmptied, Played
from pipspeak.engine.moves import DRAW, OWN_PLAYS, PASS, Draw, Move, Play, ends_after, fitting_plays
from pipspeak.engine.rules import Rules
from pipspeak.engine.tiles import Ends, Hand, Tile

_ONLY_PASS: tuple[Move, ...] = (PASS,)


class Round(NamedTuple):
    hands: tuple[Hand, ...]
    pile: Hand
    ends: Ends | None
    history: tuple[Action, ...]
    turn: int | None
    """None once the round is over."""
    moves: tuple[Move, ...]
    drawn: Tile | None
    finisher: int | None


# A NamedTuple's own constructor is Python code, and would cost a fifth of a move.
_build = tuple.__new__


def start_round(deal: Deal) -> Round:
    hands = tuple([tuple(sorted(hand)) for hand in deal.hands])
    leader = find_leader(hands)
    moves = tuple(fitting_plays(hands[leader], None))
    return Round(hands, tuple(deal.pile), None, (), leader, moves, None, None)


def advance(state: Round, seat: int, move: Move, rules: Rules) -> tuple[Round, tuple[Event, ...]]:
    """The round after a move that is known to be legal."""
    hands, pile, ends, history = state[:4]
    if isinstance(move, Play):
        hand = [*hands[seat]]
        hand.remove(move[0])
        changed = [*hands]
        changed[seat] = tuple(hand)
        hands = tuple(changed)
        played = _played(seat, move, ends, len(hand))
        history += (played,)
        if not hand and (rules.team_out == "first" or _team_is_empty(hands, seat, rules)):
            return Round(hands, pile, played.ends, history, None, (), None, seat), (played,)
        return _next_turn(hands, pile, played.ends, history, seat, rules), (played,)
    assert ends is not None
    if isinstance(move, Draw):
        return _draw(state, seat, ends, rules)
    passed = _passed(seat, ends)
    return _next_turn(hands, pile, ends, (*history, passed), seat, rules), (passed,)


# Events are frozen, so slow to build and safe to share.
@lru_cache(maxsize=1 << 15)
def _played(seat: int, play: Play, ends: Ends | None, remaining: int) -> Played:
    # Every match gets this event, so it must hold nothing of the caller's.
    tile, side = play = OWN_PLAYS[play]
    return Played(seat, tile, None if ends is None else side, ends_after(ends, play), remaining)


_passed = lru_cache(maxsize=None)(Passed)


def _draw(state: Round, seat: int, ends: Ends, rules: Rules) -> tuple[Round, tuple[Event, ...]]:
    hand = list(state.hands[seat])
    count = 0
    for tile in state.pile:
        insort(hand, tile)
        count += 1
        fits = ends[0] in tile or ends[1] in tile
        if fits or rules.draw == "one":
            break
    hands = (*state.hands[:seat], tuple(hand), *state.hands[seat + 1 :])
    pile = state.pile[count:]
    history = (*state.history, Drew(seat, count, fits, ends))
    drew = Drew(seat, count, fits, ends, state.pile[:count])
    events: tuple[Event, ...] = (drew,) if pile else (drew, PileEmptied())
    if not fits:
        return _next_turn(hands, pile, ends, history, seat, rules), events
    moves = tuple(fitting_plays((tile,), ends))
    return Round(hands, pile, ends, history, seat, moves, tile, None), events


def _team_is_empty(hands: tuple[Hand, ...], seat: int, rules: Rules) -> bool:
    return not any(hands[rules.team_of(seat) :: rules.teams])


def _next_turn(
    hands: tuple[Hand, ...],
    pile: Hand,
    ends: Ends,
    history: tuple[Action, ...],
    seat: int,
    rules: Rules,
) -> Round:
    turn = (seat + 1) % len(hands)
    while not hands[turn]:
        turn = (turn + 1) % len(hands)
    plays = fitting_plays(hands[turn], ends)
    if pile and rules.draw != "none" and (rules.free_draw or not plays):
        plays.append(DRAW)
    if not plays and _is_blocked(hands, ends):
        return Round(hands, pile, ends, history, None, (), None, None)
    return _build(Round, (hands, pile, ends, history, turn, tuple(plays) or _ONLY_PASS, None, None))


def _is_blocked(hands: tuple[Hand, ...], ends: Ends) -> bool:
    left, right = ends
    for hand in hands:
        for tile in hand:
            if left in tile or right in tile:
                return False
    return True

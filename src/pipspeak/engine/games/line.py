"""The default game: one line with two ends. Its layout is those ends, or None before the lead."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from pipspeak.engine.events import Event, Passed, Played
from pipspeak.engine.game import Advanced, Game, Laid, Round
from pipspeak.engine.moves import (
    DRAW,
    OWN_PLAYS,
    PASS,
    Draw,
    End,
    Move,
    Play,
    Side,
    ends_after,
    fitting_plays,
)
from pipspeak.engine.round import draw, team_is_empty
from pipspeak.engine.rules import Rules
from pipspeak.engine.tiles import Ends, Hand, Tile, count_pips

LONE_BLANK = Tile(0, 0)
LONE_BLANK_PENALTY = 10

_ONLY_PASS: tuple[Move, ...] = (PASS,)
# A NamedTuple's own constructor is Python code, and would cost a fifth of a move.
_build = tuple.__new__


def _advance(state: Round, seat: int, move: Move, rules: Rules) -> Advanced:
    """Does what `round.advance` would, several times faster."""
    hands, pile, ends, history, _, _, _, _, _ = state
    action: Played | Passed
    if isinstance(move, Play):
        hand = [*hands[seat]]
        hand.remove(move[0])
        changed = [*hands]
        changed[seat] = tuple(hand)
        hands = tuple(changed)
        action = _played(seat, move, ends, len(hand))
        ends = action.ends
        events: tuple[Event, ...] = (action,)
        history += (action,)
        if not hand and (rules.team_out == "first" or team_is_empty(hands, seat, rules)):
            return Round(hands, pile, ends, history, finisher=seat), events
    elif isinstance(move, Draw):
        hands, pile, drawn, drew, events = draw(state, seat, ends, rules)
        history += (drew,)
        if drawn is not None:
            moves = tuple(fitting_plays((drawn,), ends))
            return _build(Round, (hands, pile, ends, history, seat, moves, drawn, None, 0)), events
    else:
        action = _passed(seat, ends)
        history += (action,)
        events = (action,)
    turn = (seat + 1) % len(hands)
    while not hands[turn]:
        turn = (turn + 1) % len(hands)
    plays = fitting_plays(hands[turn], ends)
    if pile and rules.draw != "none" and (rules.free_draw or not plays):
        plays.append(DRAW)
    if not plays and _is_blocked(hands, ends):
        return Round(hands, pile, ends, history), events
    moves = tuple(plays) or _ONLY_PASS
    return _build(Round, (hands, pile, ends, history, turn, moves, None, None, 0)), events


@lru_cache(maxsize=1 << 15)
def _played(seat: int, play: Play, ends: Ends | None, remaining: int) -> Played:
    # Every match gets this event, so it must hold nothing of the caller's.
    tile, side = play = OWN_PLAYS[play]
    return Played(seat, tile, None if ends is None else side, ends_after(ends, play), remaining)


_passed = lru_cache(maxsize=None)(Passed)


def _is_blocked(hands: tuple[Hand, ...], ends: Ends) -> bool:
    left, right = ends
    for hand in hands:
        for tile in hand:
            if left in tile or right in tile:
                return False
    return True


class Line(Game[Ends | None]):
    has_presets = True
    layout_is_two_ends = True
    faster_advance = staticmethod(_advance)

    def start(self, rules: Rules, round_number: int, seats: Sequence[int]) -> None:
        return None

    def tips(self, layout: Ends | None) -> dict[End, int]:
        return dict(zip(Side, layout or (), strict=False))

    def lay(self, layout: Ends | None, seat: int, play: Play) -> Laid[Ends | None]:
        ends, at = ends_after(layout, play), play.side == Side.RIGHT
        return Laid(ends, ends if layout is None else (layout[at], ends[at]))

    def effect(self, play: Play, laid: Laid[Ends | None], *, is_last: bool) -> Hashable:
        return frozenset(laid.layout or ())

    def facts(self, layout: Ends | None) -> dict[str, object]:
        return {}

    def hand_value(self, rules: Rules, hand: Sequence[Tile]) -> int:
        if len(hand) == 1 and hand[0] == LONE_BLANK and rules.scoring == "penalty":
            return LONE_BLANK_PENALTY
        return count_pips(hand)


GAME = Line("line")

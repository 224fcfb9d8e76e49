"""One round of any game: whose turn it is, what they may do, and what a move changes."""

from bisect import insort
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import compress
from typing import Any

from pipspeak.engine.events import Drew, Event, Passed, PileEmptied, Played
from pipspeak.engine.game import Advanced, Game, Round
from pipspeak.engine.moves import DRAW, PASS, Draw, End, Move, Play, fitting_plays
from pipspeak.engine.rules import Rules
from pipspeak.engine.tiles import Hand, Tile

Events = tuple[Event, ...]

# Events are frozen, so slow to build and safe to share.
_seen_draw = lru_cache(maxsize=1 << 12)(Drew)


def start_round(
    game: Game[Any], dealt: Round, rules: Rules, number: int, leader: int, must: Tile | None
) -> Round:
    """`dealt` has only the hands and the pile. `must` is the tile that has to be led, if any."""
    hands, pile = dealt[:2]
    layout = game.start(rules, number, [*compress(range(len(hands)), hands)])
    if layout is not None and game.tips(layout):
        return _turn_of(game, leader, Round(hands, pile, layout, ()), rules)
    moves = fitting_plays((must,) if must else hands[leader], None)
    return Round(hands, pile, layout, (), leader, tuple(moves))


def advance(game: Game[Any], state: Round, seat: int, move: Move, rules: Rules) -> Advanced:
    """The round after a move that is known to be legal."""
    # The listed move equals the caller's, and holds nothing of theirs.
    move = state.moves[state.moves.index(move)]
    if isinstance(move, Play):
        return _play(game, state, seat, move, rules)
    hands, pile, layout, history = state[:4]
    ends = game.open_ends(layout, seat)
    numbers = tuple(ends.values())
    action: Drew | Passed = Passed(seat, numbers)
    events: Events = (action,)
    if isinstance(move, Draw):
        hands, pile, drawn, action, events = draw(state, seat, numbers, rules)
        if drawn is not None:
            moves = tuple(plays_on((drawn,), ends))
            return Round(hands, pile, layout, (*history, action), seat, moves, drawn), events
    layout, notes = game.stuck(layout, seat)
    if notes:
        told = events[0]
        assert isinstance(told, Drew | Passed)
        action, events = replace(action, notes=notes), (replace(told, notes=notes), *events[1:])
    after = Round(hands, pile, layout, (*history, action))
    return _turn_of(game, next_seat(hands, seat), after, rules), events


def _play(game: Game[Any], state: Round, seat: int, play: Play, rules: Rules) -> Advanced:
    hand = [*state.hands[seat]]
    hand.remove(play.tile)
    hands = (*state.hands[:seat], tuple(hand), *state.hands[seat + 1 :])
    layout, lies, score, notes, again = game.lay(state.layout, seat, play)
    side = play.side if state.history or game.tips(state.layout) else None
    played = Played(seat, play.tile, side, lies, len(hand), score, notes)
    after = Round(hands, state.pile, layout, (*state.history, played), scored=score)
    if not hand and (rules.team_out == "first" or team_is_empty(hands, seat, rules)):
        return after._replace(finisher=seat), (played,)
    turn = seat if again and hand else next_seat(hands, seat)
    return _turn_of(game, turn, after, rules), (played,)


def draw(
    state: Round, seat: int, numbers: tuple[int, ...], rules: Rules
) -> tuple[tuple[Hand, ...], Hand, Tile | None, Drew, Events]:
    """The hands and the pile after it, the tile that fits, what everyone saw, and the events."""
    hand = list(state.hands[seat])
    count = 0
    for tile in state.pile:
        insort(hand, tile)
        count += 1
        fits = tile[0] in numbers or tile[1] in numbers
        if fits or rules.draw == "one":
            break
    hands = (*state.hands[:seat], tuple(hand), *state.hands[seat + 1 :])
    pile = state.pile[count:]
    drew = Drew(seat, count, fits, numbers, state.pile[:count])
    events: Events = (drew,) if pile else (drew, PileEmptied())
    return hands, pile, tile if fits else None, _seen_draw(seat, count, fits, numbers), events


def plays_on(hand: Hand, ends: Mapping[End, int]) -> list[Move]:
    """Each way to lay a tile on these ends, with copies of a tile counted once."""
    return [
        Play(tile, end)
        for tile in dict.fromkeys(hand)
        for end, number in ends.items()
        if number in tile
    ]


def team_is_empty(hands: tuple[Hand, ...], seat: int, rules: Rules) -> bool:
    return not any(hands[rules.team_of(seat) :: rules.teams])


def next_seat(hands: tuple[Hand, ...], seat: int) -> int:
    """The first seat after this one that still holds tiles."""
    seat = (seat + 1) % len(hands)
    while not hands[seat]:
        seat = (seat + 1) % len(hands)
    return seat


def _turn_of(game: Game[Any], seat: int, state: Round, rules: Rules) -> Round:
    """`state` is nobody's turn, and stays so if the round is blocked."""
    moves = plays_on(state.hands[seat], game.open_ends(state.layout, seat))
    if state.pile and rules.draw != "none" and (not moves or game.draws_freely(rules)):
        moves.append(DRAW)
    if not moves and _is_blocked(state.hands, game.tips(state.layout).values()):
        return state
    return Round(*state[:4], seat, tuple(moves or [PASS]), None, None, state.scored)


def _is_blocked(hands: tuple[Hand, ...], numbers: Collection[int]) -> bool:
    showing = set(numbers)
    return all(showing.isdisjoint(tile) for hand in hands for tile in hand)

"""Plays that end the round or win the match this turn, whatever the hidden tiles are."""

from pipspeak.bots.knowledge import unseen_tiles
from pipspeak.bots.normal import others_in_turn
from pipspeak.engine import Move, Play, View
from pipspeak.engine.scoring import hand_value, round_points, standings
from pipspeak.engine.tiles import Hand


def goes_out(view: View, move: Move) -> bool:
    """Whether the move ends the round, or begins a turn that can."""
    if not isinstance(move, Play):
        return False
    if len(view.hand) == 1:
        return view.rules.team_out == "first" or not others_in_turn(view)[1]
    if not (move.tile.is_double and view.after(move).again):
        return False
    # A double changes no end, so the doubles can go in any order, and then one other tile.
    ends = set(view.open_after(move, view.seat).values())
    others = sum(not tile.is_double for tile in view.hand)
    return others <= 1 and not any(map(ends.isdisjoint, view.hand))


def wins_match(view: View, move: Move) -> bool:
    if not isinstance(move, Play):
        return False
    assert view.seat is not None
    rules, scored = view.rules, view.after(move).score
    ours = rules.team_of(view.seat)
    scores = [s + scored * (rules.team_of(seat) == ours) for seat, s in enumerate(view.scores)]
    if scored and scores[view.seat] >= rules.limit:
        return True
    if not goes_out(view, move):
        return False
    hands = [_lightest(view, count * (seat != view.seat)) for seat, count in enumerate(view.counts)]
    points = round_points(rules, hands, view.seat)
    totals = [score + added for score, added in zip(scores, points, strict=True)]
    return view.seat in standings(rules, totals, view.out)[1]


def winning_play(view: View) -> Move | None:
    """Of several, the first that `View.choices` offers."""
    winner = next((move for move in view.moves if wins_match(view, move)), None)
    if not isinstance(winner, Play):
        return None
    return next(play for play in view.choices(winner.tile) if wins_match(view, play))


def _lightest(view: View, count: int) -> Hand:
    """The least that so many unseen tiles can count. The double blank may count more than 0."""
    tiles = sorted(unseen_tiles(view).elements(), key=sum)
    hands = [tuple(each[:count]) for each in (tiles, [tile for tile in tiles if tile.pips])]
    return min(
        (hand for hand in hands if len(hand) == count), key=lambda h: hand_value(view.rules, h)
    )

"""What a round adds to the scores, and who is out or has won."""

from collections.abc import Sequence

from pipspeak.engine.games import GAMES
from pipspeak.engine.rules import Rules
from pipspeak.engine.tiles import Hand, Tile

Seats = tuple[int, ...]


def hand_value(rules: Rules, hand: Sequence[Tile]) -> int:
    return GAMES[rules.game].hand_value(rules, hand)


def round_points(rules: Rules, hands: Sequence[Hand], finisher: int | None) -> tuple[int, ...]:
    """The points for each seat. Teammates get the same."""
    game, teams = GAMES[rules.game], rules.teams or len(hands)
    held = [0] * teams
    for seat, hand in enumerate(hands):
        held[seat % teams] += game.hand_value(rules, hand)
    ending = None if finisher is None else finisher % teams
    if rules.is_race:
        points = list(map(game.gain, _race(held, ending)))
    else:
        points = _penalty(held, ending, hands)
    return tuple(points) * (len(hands) // teams)


def _penalty(held: list[int], ending: int | None, hands: Sequence[Hand]) -> list[int]:
    if ending is None:
        return held
    # A team with no tiles but the ending one is out, and takes no more points.
    return [
        own + held[ending] if team != ending and any(hands[team :: len(held)]) else 0
        for team, own in enumerate(held)
    ]


def _race(held: list[int], ending: int | None) -> list[int]:
    if ending is None and held.count(min(held)) == 1:
        ending = held.index(min(held))
    return [sum(held) - own if team == ending else 0 for team, own in enumerate(held)]


def standings(rules: Rules, scores: Sequence[int], out: Seats) -> tuple[Seats, Seats]:
    """Who is out after a round, and the winners if the match is over."""
    if max(scores) < rules.limit:
        return out, ()
    seats = range(len(scores))
    if rules.is_race:
        return out, tuple(seat for seat in seats if scores[seat] >= rules.limit)
    left = [seat for seat in seats if scores[seat] < rules.limit]
    over = len({rules.team_of(seat) for seat in left}) <= 1
    if not left:
        lowest = min(scores[seat] for seat in seats if seat not in out)
        left = [seat for seat in seats if seat not in out and scores[seat] == lowest]
    return tuple(seat for seat in seats if seat not in left), tuple(left) if over else ()


def best_placed(rules: Rules, scores: Sequence[int]) -> Seats:
    best = max(scores) if rules.is_race else min(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)

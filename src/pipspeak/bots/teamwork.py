"""Playing with a partner on shared ends, by what everyone at the table has seen."""

from collections import Counter

from pipspeak.engine import Play, Played, Side, View


def strong_numbers(view: View, seat: int) -> set[int]:
    """Those that the seat led or has left open twice, and has not been stuck on since."""
    shown = Counter[int]()
    for action in view.history:
        if action.seat != seat:
            continue
        if not isinstance(action, Played):
            shown = Counter({n: times for n, times in shown.items() if n not in action.ends})
        elif action.side is None:
            shown.update([*action.tile, *action.tile])
        else:
            shown[action.ends[view.layout is not None or action.side == Side.RIGHT]] += 1
    return {number for number, times in shown.items() if times > 1}


def team_worths(view: View, partners: float, rivals: float, own: float) -> dict[Play, float]:
    """What each play is worth to a side, from the worth of opening each kind of number.

    To cover a partner's or a rival's strong number costs what opening it gains. `own` is for
    each other tile in hand that bears the number opened.
    """
    assert view.seat is not None
    team_of, tips = view.rules.team_of, view.tips
    worth = [0.0] * (view.rules.set + 1)
    for seat, count in enumerate(view.counts):
        if count and seat != view.seat:
            for number in strong_numbers(view, seat):
                worth[number] += partners if team_of(seat) == team_of(view.seat) else rivals

    def weigh(play: Play) -> float:
        covered = tips.get(play.side, play.tile.low)
        opened = play.tile.pips - covered
        shown = {opened} if tips else set(play.tile)
        held = sum(number in tile for number in shown for tile in view.hand) / len(shown)
        return worth[opened] - worth[covered] + own * (held - 1)

    return {move: weigh(move) for move in view.moves if isinstance(move, Play)}

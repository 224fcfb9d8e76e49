"""What the weaker rungs share in every game: how they slip, and the slips that they never make."""

from collections.abc import Callable, Mapping
from random import Random

from pipspeak.bots.certainties import goes_out, wins_match
from pipspeak.bots.knowledge import unseen_tiles
from pipspeak.bots.normal import others_in_turn
from pipspeak.engine import Move, Play, View
from pipspeak.engine.tiles import count_pips

Opinion = Callable[[View, list[Play]], Mapping[Play, float]]
"""What each play seems to be worth."""


def choose(view: View, rng: Random, opinion: Opinion, haste: float = 0) -> Move:
    """At the share `haste` of its choices it lays the first tile that it finds."""
    if len(plays := sound_plays(view)) < 2:
        return (plays or view.moves)[0]
    if rng.random() < haste:
        return plays[int(rng.random() * len(plays))]
    worths = opinion(view, plays)
    # Rounded, so that equal plays tie on every machine.
    return max(plays, key=lambda play: round(worths[play], 6))


def sound_plays(view: View) -> list[Play]:
    """The plays that throw no round away."""
    plays = [move for move in view.moves if isinstance(move, Play)]
    if len(plays) < 2:
        return plays
    for is_sure in (wins_match, goes_out):
        if sure := [play for play in plays if is_sure(view, play)]:
            return sure
    unseen = list(unseen_tiles(view).elements())
    fewest = min(view.counts[seat] for seat in others_in_turn(view)[0])
    rivals_pips = fewest * count_pips(unseen) / (len(unseen) or 1)

    def blocks_at_a_loss(play: Play) -> bool:
        kept, tips = list(view.hand), set(view.game.tips(view.after(play).layout).values())
        kept.remove(play.tile)
        return all(map(tips.isdisjoint, (*kept, *unseen))) and count_pips(kept) > rivals_pips

    return [play for play in plays if not blocks_at_a_loss(play)] or plays

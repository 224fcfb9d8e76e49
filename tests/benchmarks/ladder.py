"""The ladder: each step's height, the strengths that follow, and how well a rating finds them."""

from itertools import pairwise
from math import log10
from multiprocessing import Pool

from pipspeak.engine import rules_for
from pipspeak.engine.games import LINE
from pipspeak.engine.kinds import MatchKind
from pipspeak.engine.player import Player
from pipspeak.results.ladder import RUNGS, standing
from pipspeak.results.summary import Lineup, Summary
from pipspeak.table.simulation import Simulation, simulate
from tests.benchmarks.samples import SEED, share_of, wilson
from tests.benchmarks.targets import Target

STEPS = {"line": (0.58, 0.72), "fives": (0.55, 0.75), "train": (0.55, 0.75)}
FINDS_ITS_RUNG = Target("{:.0%}", must=0.9, more_is_better=True)
EASY_STRENGTH = 1000
MATCHES_CLIMBED = 30


def steps(game, matches_between, cores):
    """`matches_between` gives the count for two rungs, since the top ones think for long."""
    rungs, (least, most) = list(RUNGS[game]), STEPS[game]
    strengths = {rungs[0]: 0}
    for lower, upper in pairwise(rungs):
        matches = 2 * (matches_between(lower, upper) // 2)
        simulation = Simulation(rules_for(2, game=game), (upper, lower), matches, SEED)
        *_, (wins, _) = simulate(simulation, cores)
        low, high = wilson(share := float(wins) / matches, matches)
        verdict = "met" if least <= share <= most else "MISSED"
        print(
            f"{game}, {upper} against {lower}: {share:.1%} (must {least:.0%} to {most:.0%}:"
            f" {verdict}) of {matches} matches, 95% interval {low:.1%} to {high:.1%}",
            flush=True,
        )
        strengths[upper] = strengths[lower] + 400 * log10(share / (1 - share))
    shift = EASY_STRENGTH - strengths["easy"]
    print(f"{game}, strengths:", {rung: round(each + shift) for rung, each in strengths.items()})


def rung_found(climb):
    """The rung nearest to the rating of a bot that has climbed as a player does."""
    level, number = climb
    rules, played = rules_for(2), []
    for count in range(MATCHES_CLIMBED):
        rival = standing(played, LINE).rival
        seed = f"{SEED} climb {level} {number} {count}"
        winners = Simulation(rules, (level, rival), 1, seed).play(0)
        lineup = Lineup(rules, (Player("Climber"), Player("Rival", rival)), 0)
        played.append(Summary(str(count), lineup, count, 1, (0, 0), winners, kind=MatchKind.LADDER))
    rating = standing(played, LINE).ratings[-1].points
    return min(RUNGS[LINE], key=lambda rung: abs(RUNGS[LINE][rung] - rating))


def climbing(climbs_each, cores):
    rungs = list(RUNGS[LINE])
    climbs = [(level, number) for number in range(climbs_each) for level in rungs]
    with Pool(cores) as pool:
        found = pool.map(rung_found, climbs, 1)
    gaps = [
        rungs.index(rung) - rungs.index(level)
        for (level, _), rung in zip(climbs, found, strict=True)
    ]
    for at, level in enumerate(rungs):
        print(f"{level} is rated so many rungs above its own: {gaps[at :: len(rungs)]}")
    print(
        f"After {MATCHES_CLIMBED} matches, the nearest rung is the bot's own or a neighbour:"
        f" {share_of([abs(gap) <= 1 for gap in gaps], FINDS_ITS_RUNG)}",
        flush=True,
    )

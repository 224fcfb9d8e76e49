"""How often a hint has something to teach."""

from collections import Counter
from math import sqrt
from random import Random

from pipspeak.bots import choose_move
from pipspeak.bots.study import find_advice
from pipspeak.engine import Match, rules_for
from tests.benchmarks.targets import Target

NAMES_AN_IDEA = Target("{:.0%}", must=0.7, aim=0.9, more_is_better=True)
TABLES = {
    "line": Match(2),
    "partners": Match(4, rules_for(4, teams=2, draw="none", scoring="race")),
    "fives": Match(2, rules_for(2, game="fives")),
    "train": Match(2, rules_for(2, game="train")),
}
HINTS = 200
# The reasons were tuned on seeds below this.
FIRST_SEED = 1_000_000


def hint_with_a_choice(table, seed):
    """From a round of its own between normal bots, so that hints are independent.

    A choice is real if there are two plays that differ, or the hint is to draw with one in hand,
    or it is in doubt whether to.
    """
    rng, views = Random(seed), []
    match, _ = table.deal(rng)
    while match.turn is not None:
        views.append(view := match.view(match.turn))
        match, _ = match.apply(choose_move("normal", view, rng))
    rng.shuffle(views)
    return next((each for each in map(find_advice, views) if each.next_best), None)


def interval(found, count):
    """Wilson's, at 95%."""
    middle, spread = found + 1.92, 1.96 * sqrt(found * (count - found) / count + 0.96)
    return f"{(middle - spread) / (count + 3.84):.0%} to {(middle + spread) / (count + 3.84):.0%}"


def ideas():
    for name, table in TABLES.items():
        seeds = range(FIRST_SEED, FIRST_SEED + HINTS)
        hints = [each for seed in seeds if (each := hint_with_a_choice(table, seed))]
        named = Counter(each.reason.idea for each in hints if each.reason)
        commonest = ", ".join(f"{idea} {count}" for idea, count in named.most_common())
        yield (
            f"Hints with a real choice whose reason names an idea, {name}:"
            f" {NAMES_AN_IDEA.judge(named.total() / len(hints))} of {len(hints)},"
            f" {interval(named.total(), len(hints))}. By idea: {commonest}"
        )

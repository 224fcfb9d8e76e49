"""What a hint costs beside the hard bot's move, and how well its verdicts hold."""

from functools import cache
from random import Random
from statistics import mean, median
from time import process_time

from pipspeak.bots import choose_move
from pipspeak.bots.coach import advise
from pipspeak.bots.judges import judge_for
from pipspeak.controls.hints import hint
from pipspeak.engine import Match, rules_for
from pipspeak.engine.player import Player
from pipspeak.narration.names import Names
from pipspeak.narration.words import words_for
from tests.benchmarks.targets import Target

HINT_AGAINST_HARD = Target("{:.2f} times", must=1.3)
TABLES = (("line", 2), ("line", 16), ("fives", 2), ("train", 2))
TIMED, WARMING, VERDICTS = 100, 20, 300


def positions(game, players, count):
    """Turns with a real choice, from games between normal bots."""
    rng, views = Random(1), []
    while len(views) < count:
        match, _ = Match(players, rules_for(players, game=game)).deal(rng)
        while match.turn is not None:
            view = match.view(match.turn)
            if view.seat == 0 and len(view.hand) > 1 and len(judge_for(view, rng).moves) > 1:
                views.append(view)
            match, _ = match.apply(choose_move("normal", view, rng))
    return views[:count]


@cache
def _names(rules, seats):
    return Names(words_for("en"), rules, [Player(f"P{seat}") for seat in range(seats)], 0)


def _worded_hint(view, rng):
    return hint(_names(view.rules, len(view.counts)), view, advise(judge_for(view, rng)))


def _hard_move(view, rng):
    return choose_move("hard", view, rng)


def hint_time():
    """Both search alike. They take turns to go first, since the first fills the caches."""
    for game, players in TABLES:
        views, spent = positions(game, players, TIMED + WARMING), {_hard_move: [], _worded_hint: []}
        # Each message is parsed once in a sitting, when it is first said.
        for _ in range(WARMING):
            _worded_hint(views.pop(), Random(0))
        for place, view in enumerate(views):
            for work in list(spent)[:: 1 if place % 2 else -1]:
                start = process_time()
                work(view, Random(place))
                spent[work].append(process_time() - start)
        hard, hinted = spent.values()
        yield (
            f"A hint with its reason against hard's move, {game}, {players} players:"
            f" {HINT_AGAINST_HARD.judge(sum(hinted) / sum(hard))}, over {len(views)} positions."
            f" The median hint takes {median(hinted) * 1000:.1f} ms"
        )


def verdicts():
    """Each hint's two moves are played out again, in deals that the hint never saw."""
    rng, leads = Random(2), {"Beats": [], "May beat": [], "About equal": []}
    for view in positions("line", 2, VERDICTS):
        advice = advise(judge := judge_for(view, rng))
        word = "May beat" if advice.unsure else "About equal" if advice.close else "Beats"
        gap = judge.gap(advice.move, advice.next_best, judge.deals("check"), judge.batches)
        leads[word].append(gap.points)
    for word, found in leads.items():
        yield (
            f'"{word}" in {len(found)} of {VERDICTS} hints:'
            f" the hinted move leads in {mean(lead > 0 for lead in found):.0%} of them,"
            f" by {mean(found):.1f} points on average"
        )

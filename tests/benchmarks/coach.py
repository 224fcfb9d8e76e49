"""What a hint costs beside the hard bot's move, and how well its verdicts hold."""

from functools import cache
from random import Random
from statistics import mean, median, stdev
from time import process_time

from pipspeak.bots import choose_move
from pipspeak.bots.coach import advise
from pipspeak.bots.judges import judge_for
from pipspeak.bots.search import Search
from pipspeak.bots.study import find_lesson
from pipspeak.controls.hints import hint
from pipspeak.engine import Match, rules_for
from pipspeak.engine.player import Player
from pipspeak.narration.names import Names
from pipspeak.narration.words import words_for
from tests.benchmarks.targets import Target

HINT_AGAINST_HARD = Target("{:.2f} times", must=2, aim=1.2)
TRAIN_LESSONS = 600
TABLES = (("line", 2), ("line", 16), ("fives", 2), ("train", 2))
TIMED, WARMING, VERDICTS, FRESH_DEALS = 100, 20, 300, 1000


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


def _fresh_lead(view, advice, rng):
    search = Search(view, rng)
    worlds = search.sampler.worlds(FRESH_DEALS, rng)
    best, second = search.compare((advice.move, advice.next_best), worlds)
    gaps = [(a.margin - b.margin) * w.weight for a, b, w in zip(best, second, worlds, strict=True)]
    return sum(gaps) / sum(world.weight for world in worlds)


def _line_hints():
    """Each hint's two moves are played out again, in deals that the hint never saw."""
    rng, leads = Random(2), {False: [], True: []}
    for view in positions("line", 2, VERDICTS):
        advice = advise(judge_for(view, rng))
        leads[advice.close].append(_fresh_lead(view, advice, rng))
    for close, found in leads.items():
        yield (
            f'"{"About equal" if close else "Beats"}" in {len(found)} of {VERDICTS} hints:'
            f" the hinted move leads in {mean(lead > 0 for lead in found):.0%} of them,"
            f" by {mean(found):.1f} points on average"
        )


def _played_out(match, move):
    """What the mover gains on its rival, when hard bots finish the round in the real deal."""
    seat, rng = match.turn, Random(0)
    match, _ = match.apply(move)
    while match.turn is not None:
        match, _ = match.apply(choose_move("hard", match.view(match.turn), rng))
    return match.scores[1 - seat] - match.scores[seat]


def _train_lessons():
    """Their costs are reckoned and never played out, so they are held against real rounds."""
    rng, told, gained = Random(3), [], []
    while len(told) < TRAIN_LESSONS:
        match, _ = Match(2, rules_for(2, game="train")).deal(rng)
        found = []
        while match.turn is not None:
            view = match.view(match.turn)
            move = choose_move("easy" if view.seat else "normal", view, rng)
            if lesson := find_lesson(view, move):
                found.append((match, lesson))
            match, _ = match.apply(move)
        # One from each round, so that they are independent.
        for before, lesson in rng.sample(found, min(1, len(found))):
            told.append(lesson.cost)
            gained.append(_played_out(before, lesson.better) - _played_out(before, lesson.played))
    yield (
        f"{len(told)} lessons in Mexican Train tell a cost of {mean(told):.1f} points on average."
        f" Played out, the better move gains {mean(gained):.1f},"
        f" give or take {1.96 * stdev(gained) / len(gained) ** 0.5:.1f}"
    )


def verdicts():
    yield from _line_hints()
    yield from _train_lessons()

"""How well the review's verdicts hold in ten times as many new deals, and how soon they come."""

from itertools import count
from random import Random
from statistics import mean, median, stdev
from time import process_time

from pipspeak.bots import choose_move
from pipspeak.bots.review import lesson_from
from pipspeak.bots.study import find_lesson, judge_of
from pipspeak.engine import Match, rules_for
from pipspeak.protocol.choice import Choice
from pipspeak.session.reviewing import Reviewing
from pipspeak.session.tasks import run_now
from tests.benchmarks.samples import SEED, Z_95, share_of
from tests.benchmarks.targets import Target

STILL_LEADS = Target("{:.0%}", must=0.95, aim=0.99, more_is_better=True)
FOUND = Target("{:.0%}", must=0.8, aim=0.95, more_is_better=True)
COST_ERROR = Target("{:.0%}", must=0.2, aim=0.1)
FIRST_LESSON = Target("{:.1f} seconds", must=3, aim=1)
LESSONS, COSTLY_MOVES, REVIEWS, REAL_DEAL_LESSONS = 200, 100, 20, 300
COSTLY, TIMES_AS_MANY = 5, 10


def choices_in_a_match(game, seed, levels=("easy", "normal")):
    """Each state at which seat 0 chose, and its move. It plays at either level, against normal."""
    rng, match = Random(f"{SEED} {seed}"), Match(2, rules_for(2, game=game))
    while not match.winners:
        if match.turn is None:
            match, _ = match.deal(rng)
            continue
        level = "normal" if match.turn else rng.choice(levels)
        move = choose_move(level, match.view(match.turn), rng)
        if match.turn == 0 and len(match.moves) > 1:
            yield match, move
        match, _ = match.apply(move)


def some_choices(game, name):
    """Endless, and only a few from each match, so that they are nearly independent."""
    for number in count():
        every = list(choices_in_a_match(game, f"{name} {number}"))
        yield from Random(number).sample(every, min(4, len(every)))


def lessons_hold(game, lessons):
    told, found = [], []
    for match, move in some_choices(game, "lessons"):
        judge = judge_of(match.view(0))
        # A win that was passed over is proved, and is not told in points.
        if (lesson := lesson_from(judge, move)) and not lesson.missed_win:
            deals, batches = judge.deals("check"), TIMES_AS_MANY * judge.batches
            told.append(lesson.cost)
            found.append(judge.gap(lesson.better, judge.known_as(move), deals, batches).points)
            if len(told) == lessons:
                break
    ratio = sum(told) / sum(found)
    error = stdev(a - ratio * b for a, b in zip(told, found, strict=True)) / mean(found)
    print(
        f"{game}, lessons whose better move still leads in {batches * judge.batch_size} new deals:"
        f" {share_of([gap > 0 for gap in found], STILL_LEADS)}\n"
        f"{game}, mean told cost {mean(told):.2f} against {mean(found):.2f} found, which is out by"
        f" {COST_ERROR.judge(abs(ratio - 1))}, give or take {Z_95 * error / len(told) ** 0.5:.0%}",
        flush=True,
    )


def cost_by_a_long_search(judge, played):
    """Against every other move. One is let go once it is surely not costly, or not the best."""
    deals, running = judge.deals("check"), [move for move in judge.moves if move != played]
    for times in range(1, TIMES_AS_MANY + 1):
        batches = times * judge.batches
        gaps = {move: judge.gap(move, played, deals, batches) for move in running}
        running = [move for move, gap in gaps.items() if gap.points + 3 * gap.error >= COSTLY]
        if not running:
            return 0
        best = max(running, key=lambda move: gaps[move].points)
        behind = {move: judge.gap(best, move, deals, batches) for move in running}
        running = [move for move, gap in behind.items() if gap.points <= 3 * gap.error]
        running = running or [best]
        # Only the side of the line matters, and more deals could no longer change that.
        if gaps[best].points - 4 * gaps[best].error >= COSTLY:
            break
    return gaps[best].points


def mistakes_found(game, moves):
    found = []
    for match, move in some_choices(game, "mistakes"):
        judge = judge_of(view := match.view(0))
        if cost_by_a_long_search(judge, judge.known_as(move)) >= COSTLY:
            found.append(find_lesson(view, move) is not None)
            if len(found) == moves:
                break
    print(
        f"{game}, moves that cost {COSTLY} points or more and are judged a mistake:"
        f" {share_of(found, FOUND)}",
        flush=True,
    )


def lead_in_the_real_deal(match, move, rng):
    """When normal bots finish the round in the engine."""
    start = match.scores[0] - match.scores[1]
    match, _ = match.apply(move)
    while match.turn is not None:
        match, _ = match.apply(choose_move("normal", match.view(match.turn), rng))
    return (match.scores[0] - match.scores[1] - start) * (1 if match.rules.is_race else -1)


def lessons_in_real_deals(game, lessons):
    """The other checks share the coach's guesses and playouts. This shares nothing with them."""
    told, gained, rng = [], [], Random(0)
    for number in count():
        for match, move in choices_in_a_match(game, f"real {number}"):
            if (lesson := find_lesson(match.view(0), move)) and not lesson.missed_win:
                better, played = (
                    lead_in_the_real_deal(match, m, rng) for m in (lesson.better, move)
                )
                told.append(lesson.cost)
                gained.append(better - played)
        if len(told) >= lessons:
            break
    print(
        f"{game}, {len(told)} lessons tell a mean cost of {mean(told):.1f}. In the real deals the"
        f" better move gains {mean(gained):.1f},"
        f" give or take {Z_95 * stdev(gained) / len(gained) ** 0.5:.1f}",
        flush=True,
    )


def first_lesson(game, reviews):
    """In processor time. A review that has no lesson counts until it says so."""
    times, slowest = [], ""
    for number in range(reviews):
        levels = [("easy", "normal"), ("normal",)][number % 2]
        made = choices_in_a_match(game, f"review {number}", levels)
        work = Reviewing([Choice((), match.view(0), move) for match, move in made])
        start = process_time()
        while not work.told and not work.is_done:
            run_now(work.step())
        times.append(process_time() - start)
        if times[-1] == max(times):
            slowest = f"{len(work.found)} of its {len(work.choices)} moves"
    print(
        f"{game}, a review's first lesson: median {median(times):.1f} seconds,"
        f" slowest of {reviews} {FIRST_LESSON.judge(max(times))}, which judged {slowest};"
        f" {sum(each <= FIRST_LESSON.must for each in times)} were in time",
        flush=True,
    )

"""The bots and the coach: python -m tests.benchmarks.bots [--sample SHARE] [SECTION...]

The whole run takes about six hours of processor time. Matches are shared among the cores.
"""

import argparse
import platform
from math import nextafter, sqrt
from multiprocessing import Pool
from random import Random
from statistics import mean, stdev

from pipspeak.bots import choose_move
from pipspeak.bots.levels import SLOW_LEVELS
from pipspeak.engine import Match, rules_for
from pipspeak.engine.by_game import GAME_NAMES
from pipspeak.engine.rules import PRESETS
from pipspeak.table.simulation import Simulation, simulate
from tests.benchmarks import ladder, verdicts
from tests.benchmarks.bots_outside import against_dominoes_package
from tests.benchmarks.bots_partners import against_the_released_team, covering
from tests.benchmarks.bots_released import released_bots, same_moves
from tests.benchmarks.bots_speed import move_time_at, move_times, playout_speed
from tests.benchmarks.samples import SEED, Z_95, wilson
from tests.benchmarks.targets import Target

# The share of matches that must be won, and the aim.
WINS = {
    "normal against easy, playroom": (0.87, 0.90),
    "normal against easy, at length": (0.87, 0.90),
    "normal against easy, partners": (0.60, 0.65),
    "hard against normal": (0.60, 0.66),
    "hard against easy": (0.94, 0.96),
    "hard against three easy": (0.84, 0.88),
    "fives, normal against easy": (0.68, 0.75),
    "fives, hard against easy": (0.80, 0.88),
    "fives, hard against normal": (0.588, 0.64),
    "train, normal against easy": (0.83, 0.90),
    "train, normal against three easy": (0.80, 0.88),
    "train, hard against normal": (0.56, 0.62),
}


def win_rate(title, levels, matches, run, **options):
    """Prints the share of matches won by the seats of the first level."""
    seats = len(levels)
    matches = run.scaled(matches // seats) * seats
    simulation = Simulation(rules_for(seats, **options), levels, matches, SEED)
    *_, wins = simulate(simulation, run.cores)
    share = float(sum(won for won, level in zip(wins, levels, strict=True) if level == levels[0]))
    share /= matches
    low, high = wilson(share, matches)
    fair = levels.count(levels[0]) / seats
    # With no target of its own, the stronger bot must win more than its fair share.
    target = Target("{:.2%}", *WINS.get(title, [nextafter(fair, 1)]), more_is_better=True)
    print(
        f"{title}: {target.judge(share)} of {matches} matches,"
        f" 95% interval {low:.1%} to {high:.1%}, fair share {fair:.1%}",
        flush=True,
    )


def under_presets(level, rival, matches, run, presets=PRESETS):
    for name in presets:
        options = dict(PRESETS[name])
        levels = (level, rival) * (options.pop("players", 2) // 2)
        win_rate(f"{level} against {rival}, {name}", levels, matches, run, **options)


def normal(run):
    under_presets("normal", "easy", 2000, run)
    win_rate("normal against easy, at length", ("normal", "easy"), 20_000, run)


def duels(run):
    win_rate("hard against normal", ("hard", "normal"), 400, run)
    win_rate("hard against easy", ("hard", "easy"), 400, run)


def three_easy(run):
    win_rate("hard against three easy", ("hard", *["easy"] * 3), 400, run)


def presets(run):
    under_presets("hard", "normal", 200, run, [name for name in PRESETS if PRESETS[name]])


def fives(run):
    win_rate("fives, hard against normal", ("hard", "normal"), 400, run, game="fives")
    win_rate("fives, hard against easy", ("hard", "easy"), 300, run, game="fives")
    win_rate("fives, normal against easy", ("normal", "easy"), 2000, run, game="fives")


def train_hard(run):
    win_rate("train, hard against normal", ("hard", "normal"), 2000, run, game="train")


def train_four(run):
    win_rate("train, hard among 3 normal", ("hard", *["normal"] * 3), 400, run, game="train")


def train(run):
    win_rate("train, normal against easy", ("normal", "easy"), 2000, run, game="train")
    win_rate("train, normal against three easy", ("normal", *["easy"] * 3), 1000, run, game="train")


def rungs(run):
    def matches_between(*levels):
        return run.scaled(4000 if SLOW_LEVELS.isdisjoint(levels) else 600)

    for game in run.among(*GAME_NAMES):
        ladder.steps(game, matches_between, run.cores)


def climbing(run):
    ladder.climbing(run.scaled(20), run.cores)


def partners(run):
    with released_bots() as release:
        for game in run.among("line", "fives"):
            covering(game, "normal", run.scaled(1500), release)
            covering(game, "normal", run.scaled(1500))
            against_the_released_team(game, "normal", 2 * run.scaled(2000), release)


def hard_partners(run):
    for game in run.among("line", "fives"):
        covering(game, "hard", run.scaled(1500))


def hard_teams(run):
    with released_bots() as release:
        for game in run.among("line", "fives"):
            against_the_released_team(game, "hard", 2 * run.scaled(200), release)


def unchanged(run):
    """Without teams, only Mexican Train's hard bot plays otherwise than the release's."""
    with released_bots() as release:
        for game in run.among(*GAME_NAMES):
            for players in (2, 4):
                same_moves(release, game, players, "easy", run.scaled(2000))
                same_moves(release, game, players, "normal", run.scaled(2000))
                if game != "train":
                    same_moves(release, game, players, "hard", run.scaled(2000 // players))


def lessons(run):
    for game in run.among(*GAME_NAMES):
        verdicts.lessons_hold(game, run.scaled(verdicts.LESSONS))


def mistakes(run):
    for game in run.among(*GAME_NAMES):
        verdicts.mistakes_found(game, run.scaled(verdicts.COSTLY_MOVES))


def real_deals(run):
    for game in run.among(*GAME_NAMES):
        verdicts.lessons_in_real_deals(game, run.scaled(verdicts.REAL_DEAL_LESSONS))


def first_lesson(run):
    for game in run.among(*GAME_NAMES):
        verdicts.first_lesson(game, run.scaled(verdicts.REVIEWS))


def games_speed(run):
    for game, players in (("fives", 2), ("fives", 16), ("train", 2), ("train", 8)):
        if run.among(game):
            move_time_at(players, run.scaled(100), 200, game)


def eight(run):
    win_rate("hard among 7 normal", ("hard", *["normal"] * 7), 400, run)


def sixteen(run):
    win_rate("hard among 15 normal", ("hard", *["normal"] * 15), 800, run)


def lead_in_one_round(deal):
    """How many more points hard gains on its rivals than normal does with the same tiles."""
    seat, leads = deal % 16, []
    for level in ("hard", "normal"):
        rng = Random(f"{SEED} {deal}")
        match, _ = Match(16).deal(rng)
        while match.turn is not None:
            mover = level if match.turn == seat else "normal"
            match, _ = match.apply(choose_move(mover, match.view(match.turn), rng))
        leads.append((sum(match.scores) - match.scores[seat]) / 15 - match.scores[seat])
    return leads[0] - leads[1]


def sixteen_points(run):
    with Pool(run.cores) as pool:
        gains = pool.map(lead_in_one_round, range(run.scaled(1000)), 10)
    print(
        f"hard in place of one of 16 normal: {mean(gains):+.1f} points a round over {len(gains)}"
        f" deals, give or take {Z_95 * stdev(gains) / sqrt(len(gains)):.1f}"
    )


def outside(run):
    rounds = against_dominoes_package(run.scaled(200), SEED)
    count, won = len(rounds), sum(points > 0 for points in rounds)
    decided = sum(points != 0 for points in rounds)
    low, high = wilson(won / decided, decided)
    error = stdev(rounds) / sqrt(count)
    print(
        f"hard against the dominoes package's probabilistic_alphabeta: {won / decided:.1%} of"
        f" {decided} decided rounds, 95% interval {low:.1%} to {high:.1%};"
        f" {mean(rounds):+.1f} points a round over all {count}, give or take {Z_95 * error:.1f}"
    )


def speed(run):
    playout_speed(run.scaled(400))
    move_times(run.scaled(300))


SECTIONS = {
    section.__name__.replace("_", "-"): section
    for section in (
        speed,
        normal,
        duels,
        three_easy,
        presets,
        eight,
        sixteen,
        sixteen_points,
        outside,
        fives,
        train,
        train_hard,
        train_four,
        games_speed,
        rungs,
        climbing,
        partners,
        hard_partners,
        hard_teams,
        unchanged,
        lessons,
        mistakes,
        real_deals,
        first_lesson,
    )
}


class Run(argparse.Namespace):
    def scaled(self, count):
        return max(round(count * self.sample), 2)

    def among(self, *games):
        return [game for game in games if self.game in (None, game)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--sample", type=float, default=1, metavar="SHARE", help="0.1 takes a tenth of each sample"
    )
    parser.add_argument("--game", choices=GAME_NAMES, help="for a section that has several games")
    parser.add_argument("--cores", type=int, help="all of them by default")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    run = parser.parse_args(namespace=Run())
    if unknown := [name for name in run.sections if name not in SECTIONS]:
        parser.error(f"{unknown[0]} is not a section: use {', '.join(SECTIONS)}")
    if not 0 < run.sample <= 100:
        parser.error("--sample must be above 0, and 100 at most")
    if run.cores is not None and run.cores < 1:
        parser.error("--cores must be 1 or more")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for name in run.sections or SECTIONS:
        SECTIONS[name](run)


if __name__ == "__main__":
    main()

"""How the bots play as partners, beside the team of release d8ae02b."""

from pipspeak.engine import Play, rules_for
from tests.benchmarks.bots_released import SeededTable
from tests.benchmarks.samples import SEED, share_of
from tests.benchmarks.targets import Target

COVERS = Target("{:.1%}", must=0.2, aim=0.15)
AGAINST_THE_RELEASE = Target("{:.1%}", must=0.5, more_is_better=True)
TEAM_RULES = {
    "line": rules_for(4, teams=2, draw="none", scoring="race"),
    "fives": rules_for(4, teams=2, game="fives"),
}


def covers(view, move, number):
    return view.tips[move.side] == number and not move.tile.is_double


def covers_of_a_led_double(rules, level, seed, release=None):
    """At each turn at which the leader's partner could cover the number or not, whether it did.

    The partner plays at this level, and everyone else as normal does.
    """
    table, made = SeededTable(4, rules, seed), []
    table.deal()
    partner = (table.match.turn + 2) % 4
    if not (doubles := [move for move in table.match.moves if move.tile.is_double]):
        return made
    table.apply(lead := max(doubles))
    while table.match.turn is not None:
        view = table.view
        move = table.choose(level if view.seat == partner else "normal", release)
        plays = [each for each in view.moves if isinstance(each, Play)]
        if view.seat == partner and len({covers(view, each, lead.tile.low) for each in plays}) == 2:
            made.append(isinstance(move, Play) and covers(view, move, lead.tile.low))
        table.apply(move)
    return made


def covering(game, level, rounds, release=None):
    seeds = (f"{SEED} covers {number}" for number in range(rounds))
    by_round = (covers_of_a_led_double(TEAM_RULES[game], level, seed, release) for seed in seeds)
    made = [each for round_made in by_round for each in round_made]
    whose, target = ("the release's", Target("{:.1%}")) if release else ("today's", COVERS)
    print(
        f"{game}, {whose} {level} partner covers the led number in {rounds} rounds:"
        f" {share_of(made, target)}",
        flush=True,
    )


def against_the_released_team(game, level, matches, release):
    """Each match is played twice, with the teams in each other's seats."""
    won = []
    for number in range(matches):
        deals, side = divmod(number, 2)
        table = SeededTable(4, TEAM_RULES[game], f"{SEED} teams {deals}")
        while not table.match.winners:
            if table.match.turn is None:
                table.deal()
            else:
                table.apply(table.choose(level, None if table.match.turn % 2 == side else release))
        won.append(side in table.match.winners)
    print(
        f"{game}, a {level} team wins against the release's: {share_of(won, AGAINST_THE_RELEASE)}",
        flush=True,
    )

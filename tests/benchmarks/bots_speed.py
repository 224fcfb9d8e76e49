"""How long the bots think, in processor time."""

import random
from statistics import median
from time import process_time

import dominoes

from pipspeak.bots import choose_move
from pipspeak.bots.games.worth import distinct_plays
from pipspeak.bots.playout import BitPosition
from pipspeak.bots.prospects import Prospects
from pipspeak.bots.search import candidates
from pipspeak.bots.worlds import Sampler
from pipspeak.engine import Match, rules_for
from tests.benchmarks.targets import Target
from tests.oracles.twin_game import PARTNERS

PLAYOUTS_PER_DEAL = 300
THEIR_GAMES_PER_DEAL = 30
PLAYOUT_SPEED = Target("{:.1f} times", must=5, aim=10, more_is_better=True)
HARD_MOVE_MUST = {2: 100, 16: 500}


def choices(table, count):
    """Turns from games of normal bots at which there is more than one real move."""
    rng, views = random.Random(1), []
    while len(views) < count:
        match, _ = table.deal(rng)
        while match.turn is not None:
            view = match.view(match.turn)
            if (
                view.seat == 0
                and len((candidates if view.layout is None else distinct_plays)(view)) > 1
            ):
                views.append(view)
            match, _ = match.apply(choose_move("normal", view, rng))
    return views[:count]


def move_time(level, view, repeats):
    rng, start = random.Random(1), process_time()
    for _ in range(repeats):
        choose_move(level, view, rng)
    return (process_time() - start) / repeats * 1000


def move_times(count):
    for players in (2, 4, 8, 16):
        move_time_at(players, count // (1 + players // 8), HARD_MOVE_MUST.get(players))


def move_time_at(players, count, must, game="line"):
    rules = rules_for(players, game=game)
    views = choices(Match(players, rules), count)
    normal = [move_time("normal", view, 20) for view in views]
    hard = [move_time("hard", view, 1) for view in views]
    print(
        f"A choice in {game} at {players} players and {len(rules.tiles)} tiles, median of"
        f" {len(views)}: normal {median(normal):.3f} ms,"
        f" hard {Target('{:.0f} ms', must).judge(median(hard))}, slowest {max(hard):.0f} ms",
        flush=True,
    )


def our_playouts(table, rng):
    """Tiles laid and seconds spent in whole rounds, scoring included and dealing left out."""
    match, _ = table.deal(rng)
    position = BitPosition(match.view(match.turn))
    prospects = Prospects(position.view, position.bits)
    opening = position.opening(match.moves[0])
    games = [
        (world.hands, rng.sample(world.pile, len(world.pile)), world.styles)
        for world in Sampler(position).worlds(PLAYOUTS_PER_DEAL, rng)
    ]
    start = process_time()
    for hands, pile, styles in games:
        prospects.outcome(hands, position.play_out(opening, hands, pile, styles))
    spent = process_time() - start
    left = sum(sum(hands).bit_count() + len(pile) for hands, pile, _ in games)
    return len(games) * len(match.rules.tiles) - left, spent


def their_games(rng):
    games = [dominoes.Game.new() for _ in range(THEIR_GAMES_PER_DEAL)]
    start = process_time()
    for game in games:
        while game.result is None:
            game.make_move(*rng.choice(game.valid_moves))
    return sum(len(game.board) for game in games), process_time() - start


def playout_speed(deals):
    rng = random.Random(1)
    random.seed(1)
    for name, table in ("partners", Match(4, PARTNERS)), ("two players", Match(2)):
        # In turns, so that both meet the same load.
        runs = [(*our_playouts(table, rng), *their_games(rng)) for _ in range(deals)]
        our_tiles, our_time, their_tiles, their_time = map(sum, zip(*runs, strict=True))
        ours, theirs = our_tiles / our_time, their_tiles / their_time
        print(
            f"Playouts, {name}: {ours:,.0f} tiles a second,"
            f" against the dominoes package's {theirs:,.0f}: {PLAYOUT_SPEED.judge(ours / theirs)}",
            flush=True,
        )

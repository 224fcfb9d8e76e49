"""The engine and records. Each ratio is the median of pairs run turn about, in CPU time."""

import os
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import dominoes

from pipspeak.engine import Match, Rules
from pipspeak.folder.writer import create_record
from pipspeak.protocol.setup import with_bots
from pipspeak.records.lines import Header
from pipspeak.records.reader import read_record
from tests.benchmarks.targets import Target
from tests.support.recording import RecordedMatch as Table

TILES = Target("{:.2f} times", must=1, aim=1.5, more_is_better=True)
SCALE = Target("{:.2f} times", must=3)
RECORDS = Target("{:.1f} times", must=12)


def ratio(first, second, pairs=21):
    """Each side returns how many things it did. The ratio is of seconds for one thing."""

    def cost(work):
        started = time.process_time()
        done = work()
        return (time.process_time() - started) / done

    return median(cost(first) / cost(second) for _ in range(pairs))


def our_games(players, games, counting):
    rng, start, done = Random(1), Match(players), 0
    for _ in range(games):
        match, _ = start.deal(rng)
        while moves := match.moves:
            match, _ = match.apply(rng.choice(moves))
        done += counting(match)
    return done


def tiles_laid(match):
    return len(match.rules.tiles) - len(match.pile) - sum(map(len, match.hands))


def moves_made(match):
    return len(match.view(None).history)


def their_games(games):
    rng, laid = Random(1), 0
    for _ in range(games):
        game = dominoes.Game.new()
        while game.result is None:
            game.make_move(*rng.choice(game.valid_moves))
        laid += len(game.board)
    return laid


def tiles_a_second():
    speed = ratio(partial(their_games, 1000), partial(our_games, 4, 1000, tiles_laid))
    yield f"Tiles a second in random games, against the dominoes package: {TILES.judge(speed)}."


def big_against_small():
    cost = ratio(partial(our_games, 16, 50, moves_made), partial(our_games, 4, 700, moves_made))
    yield f"A move at 16 players and 364 tiles, against one at 4 players: {SCALE.judge(cost)}."


def long_against_short():
    header = Header(Rules(limit=10_000), with_bots((), 4, ["easy"]), 1)
    long, short = (Path(os.environ["PIPSPEAK_HOME"]) / name for name in ("long", "short"))
    table = Table(header, create_record(long, header))
    while len(table.entries) < 10_000:
        table.move(table.match.turn, table.match.moves[0]) if table.match.moves else table.deal()
    table.writer.close()
    short.write_text("".join(long.read_text().splitlines(keepends=True)[:1001]))
    cost = ratio(lambda: bool(read_record(long)), lambda: bool(read_record(short)))
    yield f"Opening a record of 10,000 lines, against one of 1,000: {RECORDS.judge(cost)}."

"""All Fives and Mexican Train: their launch, keys and words, and what they cost the line game."""

import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import mean, median
from subprocess import check_output

from pipspeak.engine import rules_for
from pipspeak.engine.by_game import GAME_NAMES
from pipspeak.engine.games.runs import longest_run
from pipspeak.engine.tiles import full_set
from pipspeak.narration.words import languages
from tests.benchmarks import program
from tests.benchmarks.game import Game
from tests.benchmarks.targets import Target
from tests.release.program import RELEASES, REPOSITORY, unpack
from tests.support.pty_game import QUIET
from tests.support.turn_words import words_by_turn

LINE = Target("{:.2f} times", must=1)
RUN = Target("{:.0f} ms", must=100)
TURN = Target("{:.1f} words", must=28, aim=22)
LARGEST = {"fives": 16, "train": 8}
_LINE_GAMES = """
import time
from random import Random
from pipspeak.engine import Match
rng, start = Random(1), Match(4)
for games in (300, 1500):
    started = time.process_time()
    for _ in range(games):
        match, _ = start.deal(rng)
        while match.moves:
            match, _ = match.apply(rng.choice(match.view(match.turn).moves))
print(time.process_time() - started)
"""


def line_against_release():
    def seconds(checkout):
        env = os.environ | {"PYTHONPATH": str(checkout / "src")}
        return float(check_output([sys.executable, "-c", _LINE_GAMES], env=env))

    with tempfile.TemporaryDirectory() as folder:
        release = unpack(RELEASES[-1], Path(folder) / "release").checkout
        cost = median(seconds(REPOSITORY) / seconds(release) for _ in range(11))
    yield f"Random line games with a view for each move, against the release: {LINE.judge(cost)}."


def run_search():
    def milliseconds(seed):
        hand = tuple(sorted(Random(seed).sample(full_set(12, 1), 40)))
        started = time.process_time()
        longest_run(hand, seed % 13)
        return (time.process_time() - started) * 1000

    yield f"The run of 40 tiles, slowest of 100: {RUN.judge(max(map(milliseconds, range(100))))}."


def turn_words():
    for game in GAME_NAMES:
        for lang in languages():
            counts = [
                n for seed in range(20) for n in words_by_turn(rules_for(2, game=game), lang, seed)
            ]
            yield (
                f"A turn of {game} at two players, {lang}, over {len(counts)} turns:"
                f" mean {TURN.judge(mean(counts))}, median {median(counts):.0f}."
            )


def launch(checkouts):
    """Another checkout may not have these games, so only the first is measured."""

    def until_first_message(checkout):
        with Game(checkout, *QUIET, "--game", game) as running:
            running.expect(r"[^\W\d_]{3}")
            return time.perf_counter() - running.started

    for game in LARGEST:
        ratios = program.against_importing_blessed(checkouts[:1], until_first_message)
        what = f"First message, against importing blessed, {game}"
        yield program.report(what, program.FIRST_MESSAGE, ratios)


def keys(checkouts):
    for game, players in LARGEST.items():
        flags = ("--game", game, "--players", players, "--seed", 1, "--limit", 10_000)
        with Game(checkouts[0], *QUIET, *flags, "--pace", 3600) as running:
            running.expect(r"\d")
            running.drain(2)
            times = [running.answer_time(key) for key in "jkcwestvupf\rl\r x" * 25]
        what = f"Key to answer, {game} at {players} players"
        yield from program.key_times(what, program.KEY, [times])

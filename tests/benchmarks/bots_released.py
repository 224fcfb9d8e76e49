"""The bots of release d8ae02b, in a process of their own, and today's beside them."""

import pickle
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from random import Random

from pipspeak.bots import choose_move
from pipspeak.bots.certainties import winning_play
from pipspeak.engine import Deal, Match, rules_for
from tests.benchmarks.samples import SEED
from tests.release.program import SECOND, unpack

_ANSWERING = """
import pickle, sys
from random import Random
from pipspeak.bots import choose_move
from pipspeak.engine import Deal, Match
while sys.stdin.buffer.peek():
    table, steps, level, seed = pickle.load(sys.stdin.buffer)
    match = Match(*table) if table else match
    for step in steps:
        match, _ = match.deal(step) if isinstance(step, Deal) else match.apply(step)
    pickle.dump(choose_move(level, match.view(match.turn), Random(seed)), sys.stdout.buffer)
    sys.stdout.buffer.flush()
"""


@contextmanager
def released_bots():
    with tempfile.TemporaryDirectory() as folder:
        options = unpack(SECOND, Path(folder) / "release").options(Path(folder) / "home")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([sys.executable, "-c", _ANSWERING], **pipes, **options) as process:
            yield process


class SeededTable:
    """A match at which today's bots, or a release's, can be asked for the next move."""

    def __init__(self, players, rules, seed):
        self.match, self._seed = Match(players, rules), seed
        self._untold_table, self._untold_steps = (players, rules), []

    @property
    def view(self):
        return self.match.view(self.match.turn)

    def deal(self):
        self.match, _ = self.match.deal(Random(f"{self._seed} deal {self.match.round}"))
        self._untold_steps.append(Deal(self.match.hands, self.match.pile))

    def apply(self, move):
        self.match, _ = self.match.apply(move)
        self._untold_steps.append(move)

    def choose(self, level, release=None):
        view = self.view
        seed = f"{self._seed} move {view.round} {len(view.history)}"
        if len(view.moves) == 1:
            return view.moves[0]
        if release is None:
            return choose_move(level, view, Random(seed))
        pickle.dump((self._untold_table, self._untold_steps, level, seed), release.stdin)
        release.stdin.flush()
        self._untold_table, self._untold_steps = None, []
        return pickle.load(release.stdout)


def same_moves(release, game, players, level, choices):
    """Whole matches. A sure win, which hard could once pass over, is counted apart."""
    met = wins = others = matches = 0
    while met < choices:
        matches += 1
        table = SeededTable(players, rules_for(players, game=game), f"{SEED} same {matches}")
        while met < choices and not table.match.winners:
            if table.match.turn is None:
                table.deal()
                continue
            move = table.choose(level)
            met += len(table.match.moves) > 1
            if move != table.choose(level, release):
                is_win = level == "hard" and winning_play(table.view) is not None
                wins, others = wins + is_win, others + (not is_win)
            table.apply(move)
    print(
        f"{game}, {level} at {players} players, against the release in {met} choices: {wins} differ"
        f" by taking a sure win, and {others} otherwise (must 0: {'MISSED' if others else 'met'})",
        flush=True,
    )

"""Seeded keys at a table, in a tutorial and in a review: only a chosen move is ever made."""

import re
from random import Random

import pytest

from pipspeak.bots.review import Attempt
from pipspeak.controls.commands import COMMANDS
from pipspeak.engine import Draw, Play, Side, rules_for
from pipspeak.engine.player import Player
from pipspeak.protocol.choice import Choice
from pipspeak.session.screens import position
from pipspeak.session.screens.play import PlayScreen
from pipspeak.session.screens.review import Review
from pipspeak.session.screens.tutorial import Tutorial
from tests.support.seat import Bench, LocalGame
from tests.support.tables import after, dealt, play

BOUNCE = 0.05
KEYS = [key for binding in COMMANDS for key in binding.keys if key not in ("f2", "escape", "q")]
COMMON = ["enter"] * 12 + ["space"] * 3 + ["f"] * 5 + ["l", "r", "j", "escape", "f1", "x"]
NAMERS = {"next", "previous", "first", "last", "fitting", "number", "hint", "play"}
NAMING_KEYS = {key for binding in COMMANDS for key in binding.keys if binding.name in NAMERS}
NAMING = re.compile(
    r"(?:You draw (?:.* )?|Your turn: play |You must play the drawn )?"
    r"(\d+/\d+)(?: left| right)?(?:$|[,.:]| beats| may beat)"
)


class Witness:
    """Works out from the words alone which move, if any, a key is allowed to make."""

    def __init__(self):
        self.named, self.asking = None, False

    def hear(self, lines, names):
        for line in lines:
            if re.match(r"Round \d+\.|You (play|lead) |Taken back|Practice match", line):
                self.named, self.asking = None, False
            elif (names or line.startswith("You ")) and (found := NAMING.match(line)):
                self.named = found[1]
            elif re.fullmatch(r"Press Enter to play (it|your last tile)\.", line):
                self.named = "1/2"
            elif line.startswith("Left leaves"):
                self.asking = True

    def allows(self, key, move):
        if not isinstance(move, Play):
            return key == "space"
        answers = self.asking and key == {Side.LEFT: "l", Side.RIGHT: "r"}[move.side]
        return str(move.tile) == self.named and (key == "enter" or answers)


@pytest.fixture
def moves(monkeypatch):
    """Every move that any screen makes or tries."""
    made, set_up = [], PlayScreen.__init__

    def watched(self, session, commentary, make_move):
        set_up(self, session, commentary, lambda move: (made.append(move), make_move(move)))

    monkeypatch.setattr(PlayScreen, "__init__", watched)
    return made


def press_anything(bench, rng, moves, *, may_move, may_escape, reopen=None):
    witness, last, last_at = Witness(), None, 0
    for _ in range(400):
        if not bench.session.screens:
            witness = Witness()
            bench.open(reopen())
        key = rng.choice(COMMON if rng.random() < 0.75 else KEYS)
        if key == "escape" and not may_escape():
            continue
        pause = rng.choice([BOUNCE, 0.3, 2, 2]) if key == last else rng.choice([BOUNCE, 0.3, 2])
        witness.hear(bench.wait(pause), names=False)
        could_move, made = may_move(key), len(moves)
        bounces = bench.session.intent.repeats.bounces
        is_bounce, last_at = key == last and bench.now - last_at < 2 * BOUNCE, bench.now
        said = bench.lines(key, after=0)
        if not said and bench.session.intent.tick(bench.now):
            said = bench.wait(0.125)
        for move in moves[made:]:
            assert witness.allows(key, move), (key, move)
            assert could_move
            assert not is_bounce
        # A run of quick bounces is answered once. Backspace and d are answered by the driver.
        assert said or (is_bounce and bounces) or key in ("backspace", "d"), key
        assert all(len(line) >= 3 and "{" not in line for line in said)
        witness.hear(said, names=key in NAMING_KEYS)
        last = key
    assert len(moves) >= 3


@pytest.mark.parametrize("seed", range(12))
def test_at_a_table_any_keys_get_an_answer_and_make_only_a_chosen_move(tmp_path, moves, seed):
    rng = Random(seed)
    players, draw = rng.choice([2, 3, 6]), rng.choice(["one", "until", "none"])
    rules = rules_for(players, limit=25, hand=4, draw=draw)
    game = LocalGame(tmp_path, rules, players, seed, pace=[0, 0.4][seed % 2])
    screens = game.session.screens
    press_anything(
        game,
        rng,
        moves,
        may_move=lambda key: screens[-1] is game.screen or key in "lr" or game.screen.view.winners,
        may_escape=lambda: len(screens) > 1 and not game.screen.view.winners,
    )


@pytest.mark.parametrize("seed", range(8))
def test_in_the_tutorial_any_keys_get_an_answer_and_make_only_a_chosen_move(moves, seed):
    bench = Bench(pace=[0, 0.4][seed % 2])
    press_anything(
        bench,
        Random(seed),
        moves,
        may_move=lambda _: True,
        may_escape=lambda: False,
        reopen=lambda: Tutorial(bench.session),
    )


@pytest.mark.parametrize("seed", range(4))
def test_in_a_review_any_keys_get_an_answer_and_try_only_a_chosen_move(monkeypatch, moves, seed):
    # How a try is judged is slow, and is no part of this.
    monkeypatch.setattr(position, "judge_attempt", lambda _, move: Attempt(move, False, None))
    players = Player("Sam"), Player("Ava", "easy")
    last_tiles = (("6/6 4/5", "5/6 3/3", "5/6"), ("6/6 1/2", "2/6 5/5", "2/6"))
    choices = [
        Choice(players, after(dealt(mine, theirs), play("6/6"), play(reply)).view(0), Draw())
        for mine, theirs, reply in last_tiles
    ]
    bench = Bench(pace=[0, 0.4][seed % 2])
    screens = bench.session.screens
    press_anything(
        bench,
        Random(seed),
        moves,
        may_move=lambda key: len(screens) > 1 or key == "space",
        may_escape=lambda: len(screens) > 1,
        reopen=lambda: Review(bench.session, choices),
    )

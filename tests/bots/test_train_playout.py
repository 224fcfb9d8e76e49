"""Mexican Train's fast rules against the engine's, and its guesses against what was seen."""

from collections import deque
from itertools import chain
from random import Random

from hypothesis import given, settings

from pipspeak.bots.bits import each_bit
from pipspeak.bots.games.train_guesses import TrainGuesser
from pipspeak.bots.games.train_playout import TrainPosition
from pipspeak.bots.knowledge import known_lacks
from pipspeak.bots.prospects import Prospects
from pipspeak.engine import Draw, Match, Pass, Play, rules_for
from pipspeak.engine.game import Round
from pipspeak.engine.games.runs import longest_run
from pipspeak.engine.games.train import GAME, MEXICAN, train_of
from pipspeak.engine.round import advance
from pipspeak.engine.scoring import round_points
from tests.bots.positions import seeds, some_turns, turns
from tests.support.tables import after, any_table, dealt, play, tiles

# Small sets run out of tiles, which is where passes, dead doubles and blocked rounds are.
SMALL = [Match(n, rules_for(n, game="train", set=6, hand=hand)) for n, hand in ((2, 11), (4, 6))]


def check_playout(match, rng):
    """Plays out on bits after any play, and has the engine make the same moves and draws."""
    view, seat = match.view(match.turn), match.turn
    if not isinstance(opening := rng.choice(match.moves), Play):
        return set()
    position, steps = TrainPosition(view), []
    tile_at, bit_of = position.bits.tile_at, position.bits.copies_of.get
    hands = [sum(map(bit_of, hand)) for hand in match.hands]
    pile = deque(map(bit_of, match.pile))
    start = position.start(set(view.hand) - {opening.tile}, view.after(opening).layout)
    finisher = position.play_out(start, hands, pile, steps)

    drawn = [bit for _, bit, train in steps if bit and train is None]
    in_order = tuple(tile_at[bit] for bit in (*drawn, *pile))
    assert sorted(in_order) == sorted(match.pile)
    state = Round(match.hands, in_order, view.layout, (), seat, view.moves)
    state, _ = advance(GAME, state, seat, opening, match.rules)
    for mover, bit, train in steps:
        move = Draw() if bit else Pass()
        if train is not None:
            move = Play(tile_at[bit], MEXICAN if train < 0 else train_of(train))
        assert (mover, move in state.moves) == (state.turn, True)
        state, _ = advance(GAME, state, mover, move, match.rules)

    assert (state.turn, state.finisher) == (None, finisher)
    assert hands == [sum(map(bit_of, hand)) for hand in state.hands]
    points = round_points(match.rules, state.hands, finisher)
    rivals = [points[s] for s in range(match.players) if s != seat and s not in view.out]
    margin = Prospects(view, position.bits).outcome(hands, finisher).margin
    assert abs(margin - (sum(rivals) / len(rivals) - points[seat])) < 1e-9
    notes = {note.kind for action in state.history for note in action.notes}
    return {"blocked" if finisher is None else "out", *notes}


@settings(max_examples=40)
@given(any_table("train"), seeds)
def test_a_playout_follows_the_engine_at_any_table(table, seed):
    for match in some_turns(table, seed, 6):
        check_playout(match, Random(seed))


def test_a_playout_follows_the_engine_from_every_turn_of_small_games():
    rng = Random(1)
    states = chain(*(turns(table, seed, 2) for table in SMALL for seed in range(12)))
    seen = set().union(*(check_playout(match, rng) for match in states))
    assert seen == {"blocked", "out", "marked", "unmarked", "must-cover", "covered", "no-cover"}


def test_a_playouts_run_is_the_longest_of_a_small_hand():
    for seed in range(60):
        match, _ = Match(2, rules_for(2, game="train", set=9, hand=8)).deal(Random(seed))
        position = TrainPosition(match.view(0))
        _, run, _ = position.run(position.hand, 9)
        assert run.bit_count() == len(longest_run(match.hands[0], 9).tiles)


@settings(max_examples=30)
@given(any_table("train"), seeds)
def test_every_guess_agrees_with_what_was_seen(table, seed):
    for match in chain(*(some_turns(each, seed, 2) for each in (table, *SMALL))):
        view = match.view(match.turn)
        position = TrainPosition(view)
        tile_at, guesser, rng = position.bits.tile_at, TrainGuesser(position), Random(seed)
        for _ in range(5):
            guessed, pile = guesser.guess(rng)
            guessed[view.seat] = position.hand
            hands = [[tile_at[bit] for bit in each_bit(hand)] for hand in guessed]
            assert tuple(map(len, hands)) == view.counts
            real = chain(match.pile, *match.hands)
            assert sorted(chain(map(tile_at.get, pile), *hands)) == sorted(real)
            for hand, lacking in zip(hands, known_lacks(view), strict=True):
                assert lacking.isdisjoint(chain(*hand))


def test_a_rival_who_passed_over_the_mexican_train_seldom_has_a_tile_to_shed_there():
    def share_with_a_five(first_play):
        match = dealt("5/12 0/1 0/2 0/3 0/4", "6/12 6/7 7/8 8/9 9/10", game="train")
        position = TrainPosition(after(match, first_play, play("6/12", "train-1")).view(0))
        guesser, rng, fives = TrainGuesser(position), Random(1), position.bits.bearing[5]
        return sum(bool(guesser.guess(rng)[0][1] & fives) for _ in range(300))

    (tile,) = tiles("5/12")
    assert share_with_a_five(Play(tile, MEXICAN)) < share_with_a_five(Play(tile, "train-0")) / 2

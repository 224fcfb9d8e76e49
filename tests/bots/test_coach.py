import re
from itertools import chain
from random import Random

import pytest
from hypothesis import given, settings

from pipspeak.bots import choose_move, coach
from pipspeak.bots.coach import Reason, advise
from pipspeak.bots.search import candidates
from pipspeak.engine import Draw, Drew, Match, Play
from pipspeak.engine.moves import ends_after
from pipspeak.narration.words import LOCALES, Words
from tests.bots.positions import SMALL_TABLES, seeds, some_turns, tables, turns
from tests.support.tables import after, dealt, play


def is_true(reason, match, move):
    """Checks a reason against the real tiles, hidden ones too."""
    seat, facts, team_of = match.turn, reason.facts, match.rules.team_of
    plays = [legal for legal in match.moves if isinstance(legal, Play)]
    kept, ends = list(match.hands[seat]), match.ends
    if isinstance(move, Play):
        kept.remove(move.tile)
        ends = ends_after(match.ends, move)
    unseen = [*match.pile, *chain(*match.hands[:seat], *match.hands[seat + 1 :])]
    named = facts.get("seat", seat)
    theirs, number = match.hands[named], facts.get("number")
    is_rival = team_of(named) != team_of(seat) and bool(theirs)

    def fit(tiles, ends=ends):
        return sum(ends[0] in tile or ends[1] in tile for tile in tiles)

    def drew_on():
        history = match.view(seat).history
        return [a for a in history if isinstance(a, Drew) and a.seat == named][-1].ends

    checks = {
        "nothing-fits": lambda: not fit(kept),
        "last-tile": lambda: not kept,
        "only-move": lambda: (
            len(plays) == len(match.moves)
            and all(p.tile == move.tile for p in plays)
            and all(set(ends_after(match.ends, p)) == set(ends) for p in plays)
        ),
        "sheds": lambda: facts["pips"] == move.tile.pips > 0,
        "double": lambda: move.tile.is_double,
        "closes": lambda: not fit(kept + unseen),
        "frees-partner": lambda: (
            named != seat
            and team_of(named) == team_of(seat)
            and number in set(match.ends) - set(ends)
            and number not in chain(*theirs)
        ),
        "saves": lambda: move == Draw() and facts["count"] == fit(kept) > 0,
        "cannot-follow": lambda: is_rival and not fit(theirs),
        "lacks": lambda: is_rival and number in ends and number not in chain(*theirs),
        "drew": lambda: is_rival and number in ends and number in drew_on(),
        "only-you": lambda: number in set(ends) & set(chain(*kept)) - set(chain(*unseen)),
        "few-fit": lambda: facts["count"] == fit(unseen),
        "you-follow": lambda: facts["count"] == fit(kept) > 0,
        "fewest-fit": lambda: all(
            fit(unseen) <= fit(unseen, ends_after(match.ends, other)) for other in plays
        ),
        "variety": lambda: facts["count"] == len(set(chain(*kept))),
        # Only the move that the trials chose is ever explained.
        "trials": lambda: len(match.moves) > 1,
    }
    return checks[reason.id.removeprefix("reason-")]()


def checked_reasons(match):
    """The reasons for every move that the search could choose."""
    view = match.view(match.turn)
    for move in candidates(view):
        reasons = coach._explain(view, move)
        assert 1 <= len(reasons) <= 2
        for reason in reasons:
            assert is_true(reason, match, move), (reason, move)
            yield reason


@pytest.fixture(scope="module")
def examples():
    states = [match for table in SMALL_TABLES for seed in range(20) for match in turns(table, seed)]
    return {reason.id: reason for match in states for reason in checked_reasons(match)}


@settings(max_examples=30)
@given(tables, seeds)
def test_every_reason_is_true_under_any_options(table, seed):
    for match in some_turns(table, seed, 6):
        assert list(checked_reasons(match))


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_catalogue_holds_just_the_reasons_given_and_tells_their_facts(lang, examples):
    text = (LOCALES / lang / "reasons.ftl").read_text(encoding="utf-8")
    assert set(re.findall(r"^reason-\S+", text, re.MULTILINE)) == set(examples)
    for reason in examples.values():
        facts = {name: 17 for name in reason.facts if name != "seat"}
        said = Words(lang).phrase(reason.id, name="Ava", **facts)
        assert ("Ava" in said) == ("seat" in reason.facts)
        assert re.findall(r"\d+", said) == ["17"] * len(facts)


def test_the_advice_is_the_hard_bots_move():
    for match in some_turns(Match(2), 3, 3):
        view = match.view(match.turn)
        assert advise(view, Random(1)).move == choose_move("hard", view, Random(1))


def test_a_reason_names_what_the_other_moves_lack():
    match = dealt("6/6 2/5 5/5 4/5 1/2", "0/1 1/1 0/0 0/3 1/3", pile="0/4", free_draw=False)
    view = after(match, play("2/5"), Draw()).view(0)
    assert coach._explain(view, play("5/5")) == (
        Reason("reason-sheds", {"pips": 10}),
        Reason("reason-cannot-follow", {"seat": 1}),
    )

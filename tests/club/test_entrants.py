"""Who saw a match through."""

from types import SimpleNamespace

from pipspeak.engine import Rules
from pipspeak.table.entrants import Entrant, Entrants


def entrants(count):
    return Entrants("match", True, [Entrant(10 + seat, seat) for seat in range(count)])


def state(scores=(0, 100), winners=(0,), out=(), round=1, **rules):
    return SimpleNamespace(
        rules=Rules(**rules), scores=scores, winners=winners, out=out, round=round
    )


def walked_out(moves):
    """Seat 0's moves: its own, a bot's on the Clock, and a Bot's that was given the seat."""
    both = entrants(2)
    for move in moves:
        both.note_move(0, state(), by_bot=move != "o", replaced=move == "B")
    first = both.finishers(state(), {0: len(moves), 1: 5})[0]
    assert first.won is not first.walked_out
    return first.walked_out


def test_one_who_comes_back_and_plays_has_not_walked_out():
    assert not any(map(walked_out, ["oooo", "ooBBo", "oooC"]))


def test_one_whose_seat_a_bot_finished_or_mostly_played_has():
    assert all(map(walked_out, ["ooooB", "ooooBC", "BBBo", "oCC"]))


def test_those_who_lasted_longer_rank_higher_whatever_their_scores():
    four = entrants(4)
    four.note_move(0, state(out=(1,), round=2), by_bot=False, replaced=False)
    end = state((50, 101, 130, 120), out=(1, 2, 3), round=4)
    four.note_move(0, end, by_bot=False, replaced=False)
    assert [finisher.rank for finisher in four.finishers(end, None)] == [0, 3, 2, 1]


def test_in_a_race_the_higher_score_ranks_higher():
    end = state((20, 100, 70), winners=(1,), scoring="race")
    assert [finisher.rank for finisher in entrants(3).finishers(end, None)] == [2, 0, 1]


def blamed(*presences):
    both = entrants(2)
    for seats in presences:
        both.note_present(seats)
    return [finisher.seat for finisher in both.forfeit(state(winners=())) if finisher.walked_out]


def test_an_abandoned_match_is_lost_by_the_first_who_went_and_stayed_away():
    assert blamed({0}, set()) == [1]
    assert blamed({0}, {0, 1}, {1}, set()) == blamed({0}, set(), {1}, set()) == [0]


def test_nobody_loses_a_match_that_all_were_cut_off_from_together():
    assert blamed({0, 1}, set()) == []

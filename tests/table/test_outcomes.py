"""Who saw a match through, who won it, and who may claim it."""

import json
from pathlib import Path

import pytest

from pipspeak.engine import MatchEnded
from pipspeak.engine.outcome import Outcome
from pipspeak.engine.standing import decide
from pipspeak.home.index import row_of
from pipspeak.protocol.news import Change, MatchRecord, Notice, Step
from pipspeak.protocol.orders import Ask
from pipspeak.protocol.setup import Hello
from pipspeak.records.reader import parse_record
from pipspeak.records.summarising import moments_of
from pipspeak.table.entrants import Entrant, Entrants
from pipspeak.table.limits import RoomLimits
from tests.support.rooms import ClockedRoom

WON, LOST, WALKED_OUT, STAND_IN, _ = Outcome
SHORT = {"limit": 10, "hand": 3}
WAIT = RoomLimits().claim_seconds


def entrants(count):
    return Entrants("match", True, [Entrant(10 + seat, seat) for seat in range(count)])


def is_forfeited(moves):
    """Seat 0's moves: its own, a bot's on the Clock, and a Bot's that was given the seat."""
    both = entrants(2)
    for move in moves:
        both.note_move(0, by_bot=move != "o", replaced=move == "B")
    return 0 in both.played_by_bots({0: len(moves), 1: 5}, {0, 1})


def test_one_who_comes_back_and_plays_has_seen_the_match_through():
    assert not any(map(is_forfeited, ["oooo", "ooBBo", "oooC"]))


def test_one_whose_seat_a_bot_finished_or_mostly_played_has_not():
    assert all(map(is_forfeited, ["ooooB", "ooooBC", "BBBo", "oCC"]))


def ending(scores, winners=(), out=(), out_in=(), **rules):
    table = ClockedRoom(len(scores), len(scores), **rules).start()
    facts = {"scores": scores, "winners": winners, "out": out, "out_in": out_in, "round": 4}
    return table.state.view(None)._replace(**facts)


def ranks(view):
    finishers = entrants(len(view.scores)).finishers(view, decide(view, {}))
    return [finisher.rank for finisher in finishers]


def test_those_who_lasted_longer_rank_higher_whatever_their_scores():
    assert ranks(ending((50, 101, 130, 120), (0,), (1, 2, 3), (2, 4, 4))) == [0, 3, 2, 1]


def test_in_a_race_the_higher_score_ranks_higher():
    assert ranks(ending((20, 100, 70), (1,), scoring="race")) == [2, 0, 1]


def test_a_forfeited_win_goes_to_the_best_of_the_rest():
    view = ending((50, 101, 130), (0,), (1, 2), (2, 4))
    assert decide(view, {0: STAND_IN}) == (STAND_IN, LOST, WON)


def test_a_partner_who_stayed_keeps_the_teams_win():
    view = ending((50, 120, 50, 120), (0, 2), (1, 3), (4, 4), teams=2)
    assert decide(view, {0: WALKED_OUT}) == (WALKED_OUT, LOST, WON, LOST)


def blamed(*steps):
    """Each step is the seats that are present, or a seat that moves."""
    both = entrants(2)
    for step in steps:
        if isinstance(step, set):
            both.note_present(step, ())
        else:
            both.note_move(step, by_bot=False, replaced=False)
    return both.first_to_go(())


def test_an_abandoned_match_is_lost_by_the_first_who_went():
    assert blamed({0}, set()) == [1]
    assert blamed({0}, {0, 1}, {1}, set()) == [0]


def test_coming_back_to_an_empty_table_shifts_the_blame_only_with_a_move():
    assert blamed({0}, set(), {1}, set()) == [1]
    assert blamed({0}, set(), {1}, 1, {1}, set()) == [0]


def test_nobody_loses_a_match_that_all_were_cut_off_from_together():
    assert blamed({0, 1}, set()) == []


def kept_by(table, member):
    (record,) = (news for news in table.news[member.id] if isinstance(news, MatchRecord))
    return parse_record(Path("kept"), record.text.encode())


def last_events(table, member):
    return [news for news in table.news[member.id] if isinstance(news, Step)][-1].events


def won_by_a_stand_in():
    """The first deal that seat 0's stand-in wins by its moves."""
    for seed in range(1, 20):
        table = ClockedRoom(2, 2, seed=seed, **SHORT).start()
        table.send(table.people[0], Ask.BOT, who=table.people[0].id)
        table.play_until(lambda: table.state.winners)  # noqa: B023
        if table.state.scores[0] < table.state.scores[1]:
            return table
    raise AssertionError("The stand-in never won.")


def test_the_ending_the_tally_and_each_copy_agree_that_a_stand_ins_win_is_a_loss():
    table = won_by_a_stand_in()
    ann, bob = table.people
    assert last_events(table, bob)[-1] == MatchEnded((1,), (STAND_IN, WON))
    assert table.room.roster().tally == ((bob.name, 1),)
    for member, won in ((ann, False), (bob, True)):
        record = kept_by(table, member)
        row = row_of(record)
        assert json.loads(record.text.partition("\n")[0])["outcomes"] == ["stand-in", "won"]
        assert (row.winners, row.out) == ((1,), not won)
        assert moments_of(record)[-1][1] == last_events(table, member)


def test_a_new_match_gives_a_present_player_their_seat():
    table = won_by_a_stand_in()
    ann, bob = table.people
    table.send(bob, Ask.READY)
    assert table.state.winners
    table.send(ann, Ask.READY)
    assert (table.state.winners, ann.bot) == ((), False)


def leave(table, member):
    table.send(member, Ask.LEAVE)


def come_back(table, member):
    table.take(table.room.admit(member, Hello(member.name), table.now))


def waits_told(table, member):
    notices = (news for news in table.news[member.id] if isinstance(news, Notice))
    return [notice.seconds for notice in notices if notice.change is Change.CLAIM]


def test_whoever_stayed_is_told_the_wait_and_can_then_claim_the_match():
    table = ClockedRoom(2, 2).start()
    ann, bob = table.people
    leave(table, bob)
    table.wait(WAIT - 1)
    table.send(ann, Ask.CLAIM)
    assert (table.refusals(ann), waits_told(table, ann)) == (["not-allowed"], [WAIT])
    table.wait(1)
    assert waits_told(table, ann) == [WAIT, 0]
    table.send(ann, Ask.CLAIM)
    assert last_events(table, ann) == (MatchEnded((0,), (WON, WALKED_OUT)),)
    come_back(table, bob)
    for member in table.people:
        record = kept_by(table, member)
        assert (len(record.entries), record.match.winners, record.match.turn) == (1, (0,), None)


def test_a_rival_who_comes_back_closes_the_claim_and_starts_the_wait_afresh():
    table = ClockedRoom(2, 2).start()
    ann, bob = table.people
    leave(table, bob)
    table.wait(WAIT)
    come_back(table, bob)
    leave(table, bob)
    table.wait(WAIT - 1)
    table.send(ann, Ask.CLAIM)
    assert table.refusals(ann) == ["not-allowed"]


def test_one_who_went_first_cannot_claim_from_the_rival_who_waited():
    table = ClockedRoom(2, 2).start()
    ann, bob = table.people
    leave(table, bob)
    leave(table, ann)
    come_back(table, bob)
    table.wait(2 * WAIT)
    table.send(bob, Ask.CLAIM)
    assert (table.refusals(bob), waits_told(table, bob)) == (["not-allowed"], [])


@pytest.mark.parametrize(("people", "seats"), [(2, 3), (3, 3)])
def test_no_match_is_claimed_from_a_bot_or_a_rival_who_is_there(people, seats):
    table = ClockedRoom(people, seats, pace=10**6).start()
    leave(table, table.people[1])
    table.wait(WAIT)
    table.send(table.people[0], Ask.CLAIM)
    assert table.refusals(table.people[0]) == ["not-allowed"]

"""The room alone, on a clock that the test moves."""

import pytest

from pipspeak.engine import Dealt
from pipspeak.engine.player import Player
from pipspeak.protocol.news import Change, Step
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.setup import Hello, with_bots
from pipspeak.table.effects import Append, NewRecord, SaveSeating, Tell, Think
from tests.support.rooms import ClockedRoom

HOUR = 3600


def at_a_bots_turn(people=1, seats=4, **options):
    table = ClockedRoom(people, seats, **options).start()
    table.play_until(lambda: table.state.turn == people, HOUR)
    return table


def at_the_rounds_end(people=2, seats=2, **options):
    table = ClockedRoom(people, seats, **options).start()
    table.play_until(lambda: table.state.turn is None)
    return table


def test_each_step_is_on_disk_before_anyone_is_told():
    table = ClockedRoom(2, 3, limit=30)
    kinds = list(map(type, table.send(table.people[0], Ask.READY)))
    assert kinds == [NewRecord, SaveSeating, Append, Tell, Tell, Tell, Tell]
    table.play_until(lambda: table.state.winners)
    written = 0
    for effect in table.effects:
        written += isinstance(effect, Append)
        if isinstance(effect, Tell) and isinstance(effect.news, Step):
            assert effect.news.at == written
    assert written == table.room.at > 20


def test_each_member_is_told_only_their_own_hand():
    table = ClockedRoom(2, 2)
    watcher = table.join("Wes", watch=True)
    table.start()
    for member in (*table.people, watcher):
        (dealt,) = table.news[member.id][-1].events
        assert isinstance(dealt, Dealt)
        assert [bool(hand) for hand in dealt.hands] == [member.seat == 0, member.seat == 1]


def test_a_bots_pause_starts_once_when_the_last_player_has_heard():
    table = at_a_bots_turn(2, pace=2, paces=True)
    table.join("Wes", watch=True, paces=True)
    for member in table.people:
        table.wait(3)
        table.send(member, Ask.HEARD)
    due = table.now + 2
    table.wait(1)
    table.send(table.people[0], Ask.HEARD)
    assert table.room.due == due


def test_a_player_who_never_reports_holds_a_bot_for_twelve_seconds():
    table = at_a_bots_turn(pace=2, paces=True)
    assert table.room.due == table.now + 14


def test_no_bot_moves_at_a_table_with_nobody_connected():
    table = at_a_bots_turn(pace=1)
    at = table.room.at
    table.take(table.room.drop(table.people[0], table.now))
    table.wait(HOUR)
    assert (table.room.at, table.room.due) == (at, None)


def test_a_skip_ends_at_the_players_turn():
    table = at_a_bots_turn(pace=HOUR)
    table.send(table.people[0], Ask.SKIP)
    table.wait()
    assert table.state.turn == 0
    table.play_until(lambda: table.state.turn == 1)
    assert table.room.due == table.now + HOUR


@pytest.mark.parametrize("seed", range(6))
def test_a_skip_deals_only_for_a_player_who_was_already_out(seed):
    table = ClockedRoom(1, 9, pace=HOUR, limit=25, seed=seed).start()
    (me,) = table.people
    while 0 not in table.state.out and not table.state.winners:
        table.play_until(lambda: table.state.turn != 0)
        round = table.state.round
        table.send(me, Ask.SKIP)
        table.wait()
        assert table.state.round == round
        if table.state.turn is None and 0 not in table.state.out and not table.state.winners:
            table.send(me, Ask.READY)
    table.send(me, Ask.SKIP)
    table.wait(HOUR)
    assert table.state.winners
    assert table.room.due is None


def test_listen_ends_a_skip():
    table = at_a_bots_turn(pace=5)
    for ask in (Ask.SKIP, Ask.LISTEN):
        table.send(table.people[0], ask)
    assert table.room.due == table.now + 5


@pytest.mark.parametrize("ask", [Ask.SKIP, Ask.LISTEN, Ask.HEARD])
def test_pacing_orders_get_no_answer_in_any_state(ask):
    for table in (ClockedRoom(1, 2), at_a_bots_turn(), at_the_rounds_end()):
        for member in (table.people[0], table.join("Wes", watch=True)):
            for at in (-1, table.room.at, 999):
                assert table.room.obey(member, Order(ask, at), table.now) == []


def test_the_clock_warns_and_then_a_bot_plays_that_turn_alone():
    table = ClockedRoom(2, 2, clock=30).start()
    slow, other = sorted(table.people, key=lambda member: member.seat != table.state.turn)
    table.wait(19.9)
    assert Change.WARNED not in table.changes(slow)
    table.wait(10)
    assert (table.news[slow.id][-1].seconds, table.room.at) == (10, 1)
    table.wait(0.2)
    assert (table.changes(other)[-2:], table.room.at) == ([Change.DEALING, Change.TIMED_OUT], 2)
    table.play_until(lambda: table.state.turn == slow.seat)
    assert table.room.due == table.now + 20


def test_with_a_clock_one_ready_player_deals_in_the_end_but_starts_no_match():
    table = at_the_rounds_end(clock=30, limit=60)
    table.send(table.people[0], Ask.READY)
    table.wait(29)
    assert table.state.round == 1
    table.wait(1)
    assert table.state.round == 2
    table.play_until(lambda: table.state.winners)
    table.send(table.people[0], Ask.READY)
    assert table.room.due is None


@pytest.mark.parametrize(("away", "told"), [(2.9, []), (3, [Change.DROPPED, Change.RETURNED])])
def test_only_an_absence_longer_than_a_reload_is_announced(away, told):
    table = ClockedRoom(2, 2)
    master, guest = table.people
    table.take(table.room.drop(guest, table.now))
    table.wait(away)
    table.take(table.room.admit(guest, Hello(""), table.now))
    assert table.changes(master) == [Change.ARRIVED, *told]


def test_the_chat_allowance_refills_with_time_and_not_with_a_new_connection():
    table = ClockedRoom(1, 2)
    (me,) = table.people
    for _ in range(8):
        table.send(me, Ask.CHAT, text="hi")
    table.take(table.room.drop(me, table.now))
    table.take(table.room.admit(me, Hello(""), table.now))
    table.send(me, Ask.CHAT, text="refused")
    table.wait(2)
    table.send(me, Ask.CHAT, text="again")
    assert (table.refusals(me), table.news[me.id][-1].text) == (["chat-too-fast"], "again")


@pytest.mark.parametrize("fails", [False, True])
def test_a_slow_bot_is_thought_about_once_and_a_failed_thought_stalls_nothing(fails):
    table = at_a_bots_turn(1, 2, bots="hard", hand=12, seed=3)
    at = table.room.at
    table.wait(HOUR)
    (task,) = (effect for effect in table.effects if isinstance(effect, Think))
    move = task.turn.view.moves[-1]
    table.room.take_thought(at - 1, move)
    assert (task.at, table.room.due) == (at, None)
    table.room.take_thought(at, None if fails else move)
    appended, _ = table.room.advance(table.now)
    assert fails or appended.entry.move == move
    assert table.room.at == at + 1


def test_no_bot_takes_the_players_name():
    players = with_bots([Player("ava")], 16, ["easy"])
    assert [player.name for player in players[:3]] == ["ava", "Kian", "Lena"]
    assert len({player.name.lower() for player in players}) == 16

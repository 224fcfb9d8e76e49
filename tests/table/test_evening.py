"""A table lasts the evening: it changes between matches, and always has a master."""

import json

import pytest

from pipspeak.engine import MatchEnded, Rules, rules_for
from pipspeak.engine.moves import DRAW
from pipspeak.plain import name_key
from pipspeak.protocol.news import Change, Chat, MatchRecord, Welcome
from pipspeak.protocol.orders import Ask
from pipspeak.protocol.setup import Hello, Setup
from pipspeak.table.limits import RoomLimits
from tests.support.rooms import ClockedRoom

SHORT = {"limit": 10, "hand": 3}


def finished(people=2, seats=2, **options):
    table = ClockedRoom(people, seats, **SHORT | options).start()
    table.play_until(lambda: table.state.winners)
    return table


def told(table, member, kind):
    return [news for news in table.news[member.id] if isinstance(news, kind)]


def drop(table, member, seconds=5):
    table.take(table.room.drop(member, table.now))
    table.wait(seconds)


def come_back(table, member, **hello):
    table.news[member.id].clear()
    table.take(table.room.admit(member, Hello(member.name, **hello), table.now))


def test_between_matches_the_master_changes_the_rules_the_seats_and_the_bots():
    table = finished()
    master, guest = table.people
    third = table.join("Cy")
    rules = rules_for(4, limit=50, teams=2)
    table.send(master, Ask.SETUP, setup=Setup(rules, 4, ("normal",), pace=9, seed=5))
    assert table.changes(guest)[-3:] == [Change.LOBBY, Change.SETUP, Change.GIVEN]
    table.start()
    header = table.room.match.header
    assert (header.rules, third.seat) == (rules, 2)
    assert [player.bot for player in header.players] == [None, None, None, "normal"]
    assert (table.room.seating.setup.pace, table.room.seating.setup.seed) == (0, 1)


@pytest.mark.parametrize(
    ("sender", "setup", "reason"),
    [
        (1, Setup(Rules(), 3), "not-allowed"),
        (0, Setup(Rules(), 2), "too-few-seats"),
        (0, Setup(Rules(teams=2), 3), "uneven-teams"),
        (0, Setup(Rules(), 9), "set-too-small"),
        (0, Setup(Rules(), 3, ("genius",)), "not-allowed"),
        (0, None, "not-allowed"),
    ],
)
def test_a_refused_change_leaves_the_table_as_it_was(sender, setup, reason):
    table = finished(3, 3)
    before = table.room.roster()
    table.send(table.people[sender], Ask.SETUP, setup=setup)
    assert table.refusals(table.people[sender])[-1] == reason
    assert table.room.roster() == before


def test_the_rules_hold_still_during_a_match():
    table = ClockedRoom(2, 2).start()
    table.send(table.people[0], Ask.SETUP, setup=Setup(Rules(limit=5), 2))
    assert table.refusals(table.people[0]) == ["not-allowed"]


def test_a_smaller_table_moves_up_those_whose_seat_is_gone():
    table = ClockedRoom(3, 4)
    master, second, third = table.people
    table.send(second, Ask.WATCH)
    table.send(master, Ask.SETUP, setup=Setup(Rules(), 2))
    assert [member.seat for member in (master, second, third)] == [0, None, 1]


def test_the_master_places_anyone_in_any_team():
    table = ClockedRoom(4, 4, teams=2)
    table.send(table.people[0], Ask.PLACE, who=table.people[0].id, seat=3)
    assert [member.seat for member in table.people] == [3, 1, 2, 0]
    table.send(table.people[0], Ask.PARTNER, who=table.people[2].id)
    assert [member.seat for member in table.people] == [3, 2, 1, 0]


def test_a_spectator_takes_a_free_seat_at_once_or_a_bots_in_the_next_match():
    lobby = ClockedRoom(1, 2)
    lobby.send(eve := lobby.join("Eve", watch=True), Ask.SIT)
    assert (eve.seat, lobby.changes(eve)) == (1, [Change.GIVEN])
    table = finished(1, 2)
    table.send(eve := table.join("Eve", watch=True), Ask.SIT)
    assert (eve.seat, table.changes(eve)) == (None, [Change.WAITING])
    table.start()
    assert table.room.match.header.players[1] == ("Eve", None)


def test_the_tally_counts_each_match_once_for_each_winner():
    table = finished(2, 4, teams=2)
    names = [table.room.match.header.players[seat].name for seat in table.state.winners]
    table.take(table.room.begin(table.now))
    table.start().send(table.people[1], Ask.READY)
    table.play_until(lambda: table.state.winners)
    roster = table.room.roster()
    assert (roster.matches, dict(roster.tally)) == (2, dict.fromkeys(names, 2))


def test_each_player_gets_the_record_with_their_seat_and_no_seed():
    table = ClockedRoom(2, 2, **SHORT)
    eve = table.join("Eve", watch=True)
    table.start().play_until(lambda: table.state.winners)
    assert not told(table, eve, MatchRecord)
    for member in table.people:
        (record,) = told(table, member, MatchRecord)
        header, *lines = record.text.splitlines()
        assert json.loads(header)["seat"] == member.seat
        assert "seed" not in header
        assert len(lines) == table.room.at


def test_one_who_missed_the_end_hears_it_and_gets_the_record_after_the_table_moved_on():
    table = ClockedRoom(2, 2, **SHORT).start()
    master, guest = table.people
    drop(table, guest)
    table.send(master, Ask.BOT, who=guest.id)
    table.play_until(lambda: table.state.winners)
    table.send(master, Ask.SETUP, setup=Setup(rules_for(3), 3))
    come_back(table, guest)
    past, present, record = table.news[guest.id]
    assert (past.past, past.roster.seats, type(past.missed[-1])) == (True, 2, MatchEnded)
    assert (present.past, present.roster.seats, present.view) == (False, 3, None)
    assert isinstance(record, MatchRecord)


def test_the_role_passes_to_the_first_player_present_after_a_minute_and_comes_back():
    table = ClockedRoom(3, 3)
    master, second, third = table.people
    drop(table, second)
    drop(table, master, 55)
    assert table.room.roster().master == master.id
    table.wait(10)
    assert table.room.roster().master == third.id
    come_back(table, master)
    assert table.room.roster().master == master.id


def test_the_masters_minute_runs_only_while_someone_waits():
    table = ClockedRoom(1, 2)
    drop(table, table.people[0], 70)
    friend = table.join("Bea")
    table.wait(59)
    assert table.room.roster().master == table.people[0].id
    table.wait(1)
    assert table.room.roster().master == friend.id


def test_a_master_alone_on_a_new_device_gets_the_role_and_then_the_seat():
    table = ClockedRoom(1, 2).start()
    drop(table, table.people[0])
    phone = table.join("P0")
    table.wait(60)
    table.send(phone, Ask.GIVE, who=phone.id, seat=0)
    assert (phone.name, phone.seat, table.room.roster().master) == ("P0", 0, phone.id)


def test_one_who_only_came_to_watch_never_becomes_master_unasked():
    table = ClockedRoom(1, 2).start()
    table.join("Eve", watch=True)
    drop(table, table.people[0], 600)
    assert table.room.roster().master == table.people[0].id


def test_the_host_takes_the_role_back_and_cannot_be_removed():
    table = ClockedRoom(3, 3)
    host, second, third = table.people
    table.room.seating.host = host.id
    table.send(host, Ask.MASTER, who=second.id)
    table.send(second, Ask.REMOVE, who=host.id)
    table.send(third, Ask.MASTER, who=third.id)
    table.send(host, Ask.MASTER, who=host.id)
    assert table.refusals(second) == table.refusals(third) == ["not-allowed"]
    assert table.room.roster().master == host.id


@pytest.mark.parametrize("stage", ["lobby", "match", "result"])
@pytest.mark.parametrize("by", ["master", "old device"])
def test_a_seat_moves_to_a_new_device_at_any_stage(stage, by):
    table = finished(2, 3) if stage == "result" else ClockedRoom(2, 3)
    master, old = table.people
    if stage == "match":
        table.start()
    new = table.join("p1")
    if by == "master":
        drop(table, old)
        table.send(master, Ask.GIVE, who=new.id, seat=1)
    else:
        table.send(old, Ask.DEVICE, who=new.id)
    assert (new.name, new.seat, old.seat) == ("P1", 1, None)
    if stage != "lobby":
        assert told(table, new, Welcome)[-1].view.hand == table.state.hands[1]
        assert by == "master" or told(table, old, Welcome)[-1].view.hand == ()


def test_a_namesake_who_is_given_a_seat_is_another_person():
    table = ClockedRoom(2, 2).start()
    namesake = table.join("P1")
    table.send(table.people[1], Ask.HAND_OVER, who=namesake.id)
    assert (namesake.name, namesake.seat, table.people[1].name) == ("P1 2", 1, "P1")


def test_a_master_who_hands_over_their_seat_keeps_the_role():
    table = ClockedRoom(2, 2).start()
    phone = table.join("Phone")
    table.send(table.people[0], Ask.HAND_OVER, who=phone.id)
    assert table.room.roster().master == table.people[0].id


def test_coming_back_does_not_dismiss_a_stand_in():
    table = ClockedRoom(2, 2, pace=3600).start()
    guest = table.people[1]
    table.send(guest, Ask.BOT, who=guest.id)
    drop(table, guest, 0)
    come_back(table, guest)
    assert guest.bot


@pytest.mark.parametrize("dodge", ["bot", "reconnect", "draw"])
def test_a_turn_has_one_deadline_whatever_its_player_does(dodge):
    for seed in range(99):
        table = ClockedRoom(2, 2, clock=30, pace=3600, seed=seed).start()
        table.play_until(lambda t=table: DRAW in t.state.moves)
        if table.state.apply(DRAW)[0].turn == table.state.turn:
            break
    player = table.room.seating.at(table.state.turn)
    table.wait(20)
    if dodge == "bot":
        table.send(player, Ask.BOT, who=player.id)
        table.send(player, Ask.BACK)
    elif dodge == "reconnect":
        drop(table, player)
        come_back(table, player)
    else:
        table.send(player, Ask.MOVE, move=DRAW)
    table.wait(10.5)
    assert Change.TIMED_OUT in table.changes(player)


def test_the_clock_stands_still_at_an_empty_table():
    table = ClockedRoom(1, 2, clock=30).start()
    table.play_until(lambda: table.state.turn == 0)
    drop(table, table.people[0], 600)
    come_back(table, table.people[0])
    table.wait(15)
    assert Change.TIMED_OUT not in table.changes(table.people[0])


@pytest.mark.parametrize("seconds", [0, 5])
def test_the_next_match_does_not_wait_for_one_who_asked_for_it_and_went(seconds):
    table = finished()
    master, guest = table.people
    table.send(guest, Ask.READY)
    drop(table, guest, seconds)
    table.send(master, Ask.READY)
    table.wait(5)
    assert (table.room.unfinished, guest.seat, guest.bot) == (True, 1, True)


def test_an_absent_spectator_can_be_removed():
    table = ClockedRoom(2, 2).start()
    table.send(eve := table.join("Eve"), Ask.LEAVE)
    table.send(table.people[0], Ask.REMOVE, who=eve.id)
    assert eve not in table.room.seating.members


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("\u0639\u0644\u064a", "\u0639\u0644\u06cc"),
        ("\u0639\u064e\u0644\u06cc", "\u0639\u0644\u0640\u06cc"),
        ("Mary Ann", "maryann."),
        ("Jos\u00e9", "JOSE"),
        ("Sam 2", "\uff33am \u06f2"),
    ],
)
def test_names_that_sound_alike_are_one_name(one, other):
    table = ClockedRoom(0, 2)
    assert [table.join(name).name for name in (one, other)] == [one, f"{other} 2"]


def test_names_that_sound_different_stay_apart():
    names = ["Sam", "Sam 2", "Sami", "\u0915\u093f", "\u0915\u0941", "\u304b", "\u304c"]
    assert len(set(map(name_key, names))) == len(names)


def test_nobody_shares_a_bots_name():
    table = ClockedRoom(1, 2)
    table.join("AVA", watch=True)
    bot = table.start().room.match.header.players[1].name
    assert name_key(bot) != "ava"
    assert table.join(bot).name == f"{bot} 2"


def test_a_line_sent_twice_is_told_once_and_its_key_goes_to_its_writer_alone():
    table = ClockedRoom(2, 2)
    master, guest = table.people
    for _ in range(2):
        table.send(guest, Ask.CHAT, text="hi", key="k")
    assert [line.key for each in table.people for line in told(table, each, Chat)] == ["", "k"]
    come_back(table, guest, heard=(0, 1))
    (welcome,) = table.news[guest.id]
    assert (welcome.chat_key, welcome.chat, welcome.known_chat[0].text) == ("k", (), "hi")
    assert master.chat_key == ""


def test_a_newcomer_is_told_no_earlier_chat():
    table = ClockedRoom(1, 2)
    table.send(table.people[0], Ask.CHAT, text="secret")
    come_back(table, late := table.join("Late"), heard=(0, 0))
    assert table.news[late.id][0].chat == table.news[late.id][0].known_chat == ()


def test_the_chat_allowance_outlasts_a_connection():
    table = ClockedRoom(1, 2)
    (master,) = table.people
    for _ in range(8):
        table.send(master, Ask.CHAT, text="hi")
    drop(table, master, 0)
    come_back(table, master)
    table.send(master, Ask.CHAT, text="hi")
    assert table.refusals(master) == ["chat-too-fast"]


@pytest.mark.parametrize("bob_returns", [True, False])
def test_after_a_restart_a_new_match_waits_a_moment_for_those_who_were_cut_off(bob_returns):
    table = finished()
    ann, bob = table.people
    for member in table.people:
        member.connected = False
    table.restart()
    come_back(table, ann)
    table.send(ann, Ask.READY)
    table.wait(RoomLimits().restart_seconds - 1)
    assert table.state.winners
    if bob_returns:
        come_back(table, bob)
        table.send(bob, Ask.READY)
    table.wait(1)
    assert (table.state.winners, bob.bot) == ((), not bob_returns)

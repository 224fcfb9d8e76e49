"""Accounts at tables: the list, seats that follow them, and results."""

import shutil
import threading
from contextlib import ExitStack

import pytest

from pipspeak.club.database import Database
from pipspeak.club.ratings import Skill
from pipspeak.net.client.club import ClubClient
from pipspeak.net.club.reports import Reports
from pipspeak.protocol import club
from tests.support.club import PASSWORD, SHORT, befriend, finish, start_match
from tests.support.net_server import play_until, wait_for
from tests.support.postgres import Postgres, needs_postgres

NEW = Skill().rating


def masters(device):
    return [listing.master for listing in device.tables()]


def test_only_a_listed_table_that_can_be_joined_is_in_the_list(served):
    sam, guest = served.player("Sam"), served.device()
    ear = sam.open(players=3, rules={"limit": 50})
    assert masters(guest) == []
    assert ear.choose("List this table") == ["The table is listed, so anyone may join."]
    (listing,) = guest.tables()
    assert listing._replace(rules=listing.rules.limit) == (
        *(ear.code, "Sam", False, 50),
        *(3, 2, "en", False, False),
        0,
    )
    for row, listed in (("Lock", []), ("Unlock", ["Sam"]), ("Take this", []), ("List", ["Sam"])):
        ear.choose(row)
        assert masters(guest) == listed
    other = served.join(ear.code, "Gus")
    other.wire.send({"type": "unlist"})
    assert other.wire.until("refused")["reason"] == "not-allowed"
    ear.wire.close(), other.wire.close()
    wait_for(lambda: not masters(guest))


def test_a_game_is_found_in_the_players_language_and_a_seat_is_promised_once(served):
    sam, mo, al, bo, gus = map(served.player, ("Sam", "Mo", "Al", "Bo", "Gus"))
    english, persian = sam.open(listed=True), mo.open(listed=True, lang="fa")
    al.open(listed=True, seed=1), bo.open(), gus.open(listed=True)
    found = [gus.ask(club.FindGame("line", "fa")).code for _ in range(3)]
    assert found == [persian.code, english.code, None]
    assert served.device().ask(club.FindGame("fives", "en")).code is None


def test_a_seat_and_the_masters_role_follow_the_account(served):
    sam, mo = served.player("Sam"), served.player("Mo")
    old, rival = start_match(sam, mo)
    phone = sam.elsewhere()
    assert [seat.code for seat in phone.ask(club.LookIn()).seats] == [old.code]
    new = phone.join(old.code)
    assert (new.view.hand, new.seat.me.name, new.seat.is_master) == (old.view.hand, "Sam", True)
    assert old.wire.until("refused")["reason"] == "opened-elsewhere"
    waking = {"account": sam.token, "token": old.token, "heard": [1, 0]}
    assert served.wire(old.code).hello(**waking)["reason"] == "opened-elsewhere"
    finish([new, rival])
    assert (sam.place().matches, mo.place().matches) == (1, 1)


def test_an_accounts_seat_opens_to_no_other_account_and_not_to_its_old_token(served):
    sam, mo, gus = map(served.player, ("Sam", "Mo", "Gus"))
    ear, _ = start_match(sam, mo)
    for other in (
        served.join(ear.code, "Al", token=ear.token),
        gus.join(ear.code, token=ear.token),
    ):
        assert (other.seat.me.seat, other.view.hand) == (None, ())


def test_a_guest_cannot_pass_for_an_account(served):
    served.player("Sam")
    master = served.open("sám", players=4)
    guests = [master, served.join(master.code, "SAM"), served.join(master.code, "Mo")]
    assert [guest.seat.me.name for guest in guests] == ["Guest sám", "Guest SAM 2", "Mo"]
    people = served.player("Mo").join(master.code).seat.roster.people
    assert [(person.name, person.account) for person in people[2:]] == [
        ("Guest Mo", False),
        ("Mo", True),
    ]


def test_a_guest_who_signs_in_before_the_match_keeps_the_seat(served):
    guest = served.open("Al")
    me = served.player("Sam").join(guest.code, token=guest.token).seat.me
    assert (me.id, me.name, me.account) == (guest.seat.you, "Sam", True)


def test_a_blocked_player_is_neither_heard_nor_let_in(served):
    sam, mo = served.player("Sam"), served.player("Mo")
    ear, pest = start_match(sam, mo, listed=True)
    sam.ask(club.Relate("Mo", "block"))
    served.settle()
    pest.wire.send({"type": "chat", "text": "boo"})
    pest.until("Sent")
    assert "boo" not in str([*ear.catch_up(), sam.elsewhere().join(ear.code).wire.frames])
    assert (masters(mo), masters(served.device())) == ([], ["Sam"])
    assert served.wire(sam.open().code).hello(account=mo.token)["reason"] == "table-locked"


def test_a_muted_tables_chat_is_not_spoken(served):
    ear = served.open()
    other = served.join(ear.code, "Al")
    for row, heard in (("Mute the chat", False), ("Hear the chat", True)):
        ear.choose(row)
        other.wire.send({"type": "chat", "text": "hello"})
        other.until("Sent")
        assert any("hello" in line for line in ear.catch_up()) is heard


@pytest.mark.parametrize("table", [{"seed": 1}, {"players": 3}, "guest"])
def test_a_seed_a_bot_or_a_guest_leaves_a_match_unrated_but_kept(served, table):
    sam, mo = served.player("Sam"), served.player("Mo")
    ears = start_match(sam, served.device()) if table == "guest" else start_match(sam, mo, **table)
    assert not ears[0].seat.roster.rated
    finish(ears)
    assert sam.place() is None
    assert len(sam.ask(club.ListMatches()).played) == 1


def test_an_absent_player_is_not_dealt_into_a_rated_match(served):
    sam, mo = served.player("Sam"), served.player("Mo")
    ear, other = start_match(sam, mo)
    finish([ear, other])
    other.wire.close()
    wait_for(lambda: not served.room(ear.code).seating.at(1).here)
    ear.catch_up(), ear.press("enter"), ear.until("Round 1")
    finish([ear])
    assert (sam.place().matches, len(mo.ask(club.ListMatches()).played)) == (1, 1)


def test_walking_out_is_a_loss_whatever_the_stand_in_does(served):
    sam, mo = served.player("Sam"), served.player("Mo")
    ear, gone = start_match(sam, mo, rules={"limit": 30})
    gone.wire.send({"type": "leave"})
    ear.until("Mo le")
    ear.wire.send({"type": "bot", "who": gone.seat.you})
    assert finish([ear]) == (0,)
    assert mo.place().rating < NEW < sam.place().rating
    assert (mo.place().wins, sam.place().wins) == (0, 1)
    assert '"outcomes": ["won", "walked-out"]' in mo.ask(club.ListMatches()).played[0].record


def test_whoever_first_left_a_match_that_is_never_finished_loses_it(serve_club):
    served = serve_club(idle_match_seconds=0)
    sam, mo = served.player("Sam"), served.player("Mo")
    ear, gone = start_match(sam, mo)
    gone.wire.send({"type": "leave"})
    ear.until("Mo le")
    ear.wire.close()
    wait_for(
        lambda: served.on_loop(served.server.tables.expire) or not served.server.tables.by_code
    )
    assert mo.place().rating < NEW < sam.place().rating
    assert sam.ask(club.LookIn()).seats == ()


def test_a_master_cannot_make_a_rival_lose_a_rated_match(served):
    ear, rival = start_match(served.player("Sam"), served.player("Mo"))
    watcher, who = served.join(ear.code, "Al").seat.you, rival.seat.you
    for order in (
        {"type": "bot", "who": who},
        {"type": "remove", "who": who},
        {"type": "hand-over", "who": watcher},
        {"type": "clock", "seconds": 1},
    ):
        ear.wire.send(order)
        assert ear.wire.until("refused")["reason"] == "not-allowed"
    rival.catch_up()
    rival.choose("Set the turn clock")
    ear.wire.send({"type": "clock", "seconds": 0})
    assert ear.wire.until("refused")["reason"] == "not-allowed"
    assert rival.seat.roster.clock == 120


@pytest.mark.parametrize("moment", ["before it is reported", "before it is counted", "after"])
def test_a_match_counts_once_whenever_its_server_dies(serve_club, monkeypatch, moment):
    """The copy of the folder is what a server that was killed at that moment would leave."""
    served = serve_club()
    sam, mo = served.player("Sam"), served.player("Mo")
    ears = start_match(sam, mo)
    with monkeypatch.context() as dying:
        if moment == "before it is reported":
            dying.setattr(Reports, "watch", lambda *_: None)
        elif moment == "before it is counted":
            dying.setattr(served.club.spool, "first", lambda: None)
        else:
            dying.setattr("pathlib.Path.unlink", lambda *_: None)
        finish(ears)
        assert (sam.place() is not None) == (moment == "after")
        shutil.copytree(served.folder, served.folder.with_name("left"))
        served.close()
    for _ in range(2):
        again = serve_club("left")
        again.settle()
        top = again.device().ask(club.ReadLadder("line")).top
        assert [place.matches for place in top] == [1, 1]
        again.close()


def test_a_database_that_hangs_stops_no_match_and_keeps_no_player_from_their_seat(
    serve_club, monkeypatch
):
    served = serve_club(look_up_seconds=0.1, database_seconds=0.3)
    sam, mo = served.player("Sam"), served.player("Mo")
    ear, other = start_match(sam, mo)
    transaction, answers = Database.transaction, threading.Event()

    def hang(database, **kind):
        answers.wait(60)
        return transaction(database, **kind)

    with ExitStack() as hanging:
        hanging.callback(answers.set)
        monkeypatch.setattr(Database, "transaction", hang)
        back = sam.join(ear.code, token=ear.token)
        assert back.view.hand == ear.view.hand
        finish([back, other])
        assert sam.refusal(club.ReadLadder("line")) == "club-away"
    wait_for(lambda: served.settle() or not served.club.database.away)
    assert sam.place().matches == 1


@needs_postgres
def test_results_wait_out_a_lost_database_and_a_restart(serve_club):
    with Postgres() as postgres:
        served = serve_club(url=(url := postgres.new_database()))
        sam, mo = served.player("Sam"), served.player("Mo")
        ears = start_match(sam, mo, listed=True)
        postgres.stop()
        finish(ears)
        for ear in ears:
            ear.press("enter")
        play_until(ears, lambda view: ears[0].seat.roster.matches == 2)
        assert served.device().refusal(club.SignIn("Sam", PASSWORD)) == "club-away"
        assert masters(sam) == ["Sam"]
        assert served.open("Al", **SHORT).seat.me.name == "Guest Al"
        served.close()
        again = serve_club(url=url, port=served.port)
        sam.served = again
        assert sam.join(ears[0].code, token=ears[0].token).seat.me.seat == 0
        postgres.start()
        assert wait_for(lambda: again.settle() or not again.club.database.away)
        assert (sam.place().matches, list((again.folder / "results").iterdir())) == (2, [])
        again.close()


def test_the_list_friends_and_invitations_work_across_servers(serve_club, url, thread):
    here, there = serve_club("a", url), serve_club("b", url)
    sam, mo, heard = here.player("Sam"), there.player("Mo"), []
    befriend(sam, mo), there.settle()
    ear = sam.open(listed=True)
    assert sam.ask(club.ListContacts()).people == (("Mo", "off"),)
    listening = ClubClient(mo.served.origin).listen(mo.token, heard.append)
    thread.loop.call_soon_threadsafe(thread.loop.create_task, listening)
    wait_for(lambda: sam.ask(club.ListContacts()).people == (("Mo", "on"),))
    wait_for(lambda: masters(mo) == ["Sam"])
    sam.ask(club.Invite("Mo", ear.code))
    assert wait_for(lambda: heard)[0].invitation == ("Sam", ear.code)
    mo.ask(club.Relate("Sam", "block"))
    assert sam.refusal(club.Invite("Mo", ear.code)) == "not-a-friend"
    here.close(), there.settle()
    wait_for(lambda: len(heard) > 1)
    assert ([*map(type, heard)], masters(there.device())) == ([club.Invited, club.Withdrawn], [])
